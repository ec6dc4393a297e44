"""What an organiser does on the Setup page."""


def box(device, label):
    return device.page.get_by_label(label, exact=True).filter(visible=True)


def drafted(device):
    """Wait until all that was typed is in the draft."""
    device.wait_until(":not([data-editing], [data-busy], [data-refocusing])")


def fill(device, values):
    for label, value in values.items():
        box(device, label).fill(str(value))
    drafted(device)


def save(device, values=None):
    fill(device, values or {})
    device.tap("Save", exact=True)
    device.sees("Saved, and entered in the log")


def open_at(device, at):
    device.page.goto(f"{device.page.url.split('?')[0]}?page=setup&at={at}")
    device.settle()


def add(device, button, name):
    """Tap a button that asks for a name, and give one."""
    device.tap(button, ".place")
    device.page.keyboard.insert_text(name)
    device.page.keyboard.press("Enter")
    device.settle()


def unfold(device, folds=".place details"):
    device.page.locator(folds).evaluate_all("(folds) => folds.forEach((it) => (it.open = true))")
