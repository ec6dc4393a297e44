"""A finger on the map editor."""

from playwright.sync_api import expect

from tests.browser.editing import drafted


def pin(device, name):
    return device.page.locator(f'[data-pin][data-name="{name}"]')


def upload_map(device, content, name="map.jpg"):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
    device.page.locator(".map-picture [type=file]").set_input_files(file)
    expect(device.page.locator("#map-stage > img")).to_be_visible()
    drafted(device)


def _point(device, spot):
    box = device.page.locator("#map-stage").bounding_box()
    return box["x"] + box["width"] * spot[0] / 100, box["y"] + box["height"] * spot[1] / 100


def show_whole(device):
    for _ in range(3):
        device.control("Zoom out").click()
    device.page.locator("#map-window").evaluate("(it) => it.scrollIntoView({ block: 'center' })")


def place(device, name, spot):
    """It must be the one that the editor asks for, and the spot must be in sight."""
    expect(device.page.locator("#map-prompt")).to_contain_text(f"Tap where {name} is.")
    device.page.mouse.click(*_point(device, spot))


def drag(device, name, spot):
    mouse = device.page.mouse
    pin(device, name).locator("span").hover()
    mouse.down()
    mouse.move(*_point(device, spot), steps=4)
    mouse.up()


def tap_pins(device, *names):
    for name in names:
        pin(device, name).locator("span").click()


def shown_at(device, name):
    return pin(device, name).evaluate("({ style }) => [style.left, style.top].map(parseFloat)")


def hears(device, words):
    expect(device.page.locator(".map-spoken[role=status]")).to_contain_text(words)
