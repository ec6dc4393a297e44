"""Whether the game's file can be read and written, as the last attempt showed."""

from contextlib import suppress

from app.storage.database import Database, DiskError, cause_of, is_damage


class Disk:
    def __init__(self, database: Database) -> None:
        self._sql = database.sql
        self.error: str | None = None
        """Why the last write failed. It is cleared when a write succeeds."""
        self.is_damaged = False

    def note_failure(self, error: Exception) -> None:
        if is_damage(error):
            self.is_damaged = True
        else:
            self.error = cause_of(error)

    def retry_write(self) -> None:
        """After a failed write, inserts and deletes a test row to see if there is room again."""
        if self.error:
            with suppress(DiskError):
                with self._sql as sql:
                    sql.execute("INSERT INTO setting VALUES ('room', zeroblob(100000))")
                    sql.execute("DELETE FROM setting WHERE name = 'room'")
                self.error = None
