"""Every copy of a game has its pictures, even as many as a pack can hold."""

from base64 import b64encode

from app.cli import follow
from app.console import folder
from app.features.copies import backups
from app.features.copies.client import ConsoleClient
from app.features.copies.replica import Replica
from tests.app.features.copies.games import link_of, until
from tests.pictures import wordmark
from umpire.packs.pictures import MOST_BYTES, Picture


def test_a_backup_the_stick_and_a_second_laptop_have_them(mirrored, game_folder, play, pack, stick):
    data = b64encode(wordmark().ljust(MOST_BYTES // 16 - 3)).decode()
    pictures = {f"{n}.png": Picture(width=900, height=300, data=data) for n in range(16)}
    guide = "".join(f"![]({path})" for path in pictures)
    play.load_pack(pack=type(pack)(**pack.model_dump() | {"guide": guide, "pictures": pictures}))
    backups.write_to(stick / "backup", game_folder.path)
    with mirrored(stick / "mirror") as (live, _):
        link = ConsoleClient(link_of(live))
        link.join()
        news = follow.status_lines(link, Replica(stick / "second", link.exchange_keys))
        assert next(news) == "Current. The copy goes up to entry no. 2."
        until(lambda: live.game.copies.mirror.replica.position.seq == 2)
    news.close()
    for name in "backup", "mirror", "second":
        with folder.opened(stick / name) as copy:
            assert copy.console.state.pack.pictures == pictures, name
