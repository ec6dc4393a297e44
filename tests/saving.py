"""Short ways to change a pack as the Setup page does."""

from io import BytesIO
from random import Random

from PIL import Image

from tests.pictures import as_picture
from umpire.packs.edits import Change, applied, data_of, value_at


def changes_to(data, values):
    """From values by dotted path, or by keys where one has a dot. None takes a thing away."""
    paths = {tuple(k.split(".")) if isinstance(k, str) else k: new for k, new in values.items()}
    return [Change(keys=keys, old=value_at(data, keys), new=new) for keys, new in paths.items()]


def edit(play, values):
    changes = changes_to(data_of(play.state.pack), values)
    return play.edit_pack(changes=[change.model_dump(mode="json") for change in changes])


def load_edited(play, values, **fields):
    """As when the files are edited, which lack the browser's changes."""
    data = data_of(play.console.game.pack(play.state))
    return play.load_pack(pack=applied(data, changes_to(data, values)), **fields)


def picture(seed):
    image = Image.frombytes("RGB", (200, 200), Random(seed).randbytes(120_000))
    image.save(file := BytesIO(), "PNG")
    return data_of(as_picture(file.getvalue()))


def with_logo(seed):
    return {("pictures", f"{seed}.png"): picture(seed), "logo": f"{seed}.png"}


def times_stored(play, seed):
    rows = play.console.journal.rows()
    return sum((row.commands + row.events + row.lines).count(picture(seed)["data"]) for row in rows)
