import os
from pathlib import Path

from app.console import folder
from app.live.laptop import Laptop


def test_a_file_that_a_macs_stick_renumbers_at_its_first_write_has_not_gone(tmp_path, monkeypatch):
    stat = Path.stat

    def on_a_stick(path, **options):
        mode, inode, *rest = status = stat(path, **options)
        return os.stat_result((mode, inode if status.st_size else 999_999_999, *rest))

    with folder.opened(tmp_path):
        pass
    with folder.opened(tmp_path) as game:
        log = tmp_path / f"{folder.DATABASE}-wal"
        assert log.stat().st_size == 0
        monkeypatch.setattr(Path, "stat", on_a_stick)
        laptop = Laptop(game.console.database.file, lambda: ["http://127.0.0.1:8000"])
        game.settings.set("port", "8000")
        laptop.poll()
        assert laptop.free_bytes

        (other := tmp_path / "other").write_bytes(log.read_bytes())
        other.replace(log)
        laptop.poll()
        assert laptop.free_bytes is None
