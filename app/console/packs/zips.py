"""A pack in a zip, as people pass it on. It is unpacked to a temporary folder, and read there."""

import copy
import io
import posixpath
import stat
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from app.console.packs.files import MAX_FILE_BYTES, proper_name
from app.console.packs.sources import MAIN_FILE
from app.system.problems import Problem

MAX_BYTES = 200_000_000
MAX_MEMBERS = 2_000
TOO_LARGE = f"That zip holds more than {MAX_BYTES // 10**6} MB, which is too much for an event."
TOO_MANY = f"That zip holds more than {MAX_MEMBERS:,} files, which is too many for an event."
DAMAGED = "That file is not a zip, or it is damaged or only partly downloaded."
SIGNS_OF_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError
"""What `zipfile` raises. The last comes of a garbled version or method of packing."""
UNTRUE = "That zip is damaged: a file in it is not of the size or the content that it declares."
_CHUNK = 1_000_000
_HAS_A_PASSWORD, _IS_UTF8 = 0x1, 0x800
_CODE_PAGES = "cp850", "cp852", "cp866", "cp857", "cp737", "cp1252", "cp932", "gbk", "cp949", "big5"
"""Windows writes names in its own country's code page, and does not say which."""

Members = dict[PurePosixPath, ZipInfo]


def is_a_zip(source: str) -> bool:
    return source.lower().endswith(".zip") and not Path(source).is_dir()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same pack is the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    return packed.getvalue()


class _Guarded(io.BufferedReader):
    def read(self, size: int | None = -1, /) -> bytes:
        """Only the list of members is read in one piece, and a vast one takes long to parse."""
        if size and size > 2 * _CHUNK:
            raise Problem(TOO_MANY)
        return super().read(size)


@contextmanager
def unpacked(file: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="urr-pack-", ignore_cleanup_errors=True) as folder:
        try:
            with _Guarded(io.FileIO(file)) as source, ZipFile(source) as archive:
                _unpack(archive, Path(folder))
        except SIGNS_OF_DAMAGE:
            raise Problem(DAMAGED) from None
        except OSError as error:
            raise Problem(f"That zip cannot be unpacked: {error.strerror or error}.") from None
        yield Path(folder)


def _unpack(archive: ZipFile, into: Path) -> None:
    members = _members(archive)
    root = _root(members)
    files = {path: _followed(archive, members, path, root) for path in members}
    _check_size(list(files.values()))
    wanted = {path: it for path, it in files.items() if root in path.parents}
    for member in set(members.values()).difference(wanted.values()):
        for _ in _chunks(archive, member):  # Its declared size must be true as well.
            pass
    # The texts come first, as they say what the pictures are called.
    text = ""
    for path in sorted(wanted, key=lambda path: not _is_text(path)):
        target = into / _as_named(str(path.relative_to(root)), wanted[path], text)
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            raise _twice(path)
        with target.open("xb") as written:
            written.writelines(_chunks(archive, wanted[path]))
        if _is_text(path) and len(text) + wanted[path].file_size <= 2 * MAX_FILE_BYTES:
            text += _folded(target.read_text(encoding="utf-8", errors="replace"))


def _members(archive: ZipFile) -> Members:
    """Its files, without the hidden twins that macOS adds."""
    _check_size(archive.infolist())
    members: Members = {}
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & _IS_UTF8:
            with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
                name = name.encode("cp437").decode()
        path = PurePosixPath(name := name.replace("\\", "/"))
        # Windows ignores a name's last dots and spaces, and takes a colon for a drive.
        if path.is_absolute() or ":" in name or any(not part.strip(". ") for part in path.parts):
            raise Problem(f"That zip has a path that leads out of the pack: “{_shown(path)}”.")
        if member.flag_bits & _HAS_A_PASSWORD:
            raise Problem("That zip has a password. Unzip it, and zip its folder without one.")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Problem("That zip is packed in an unusual way. Unzip it, and zip it again.")
        is_litter = "__MACOSX" in path.parts or path.name.startswith("._")
        if not (is_litter or name.endswith("/")) and members.setdefault(path, member) is not member:
            raise _twice(path)
    return members


def _check_size(members: list[ZipInfo]) -> None:
    if len(members) > MAX_MEMBERS:
        raise Problem(TOO_MANY)
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise Problem(TOO_LARGE)


def _root(members: Members) -> PurePosixPath:
    """The folder of the pack that is nearest the top."""
    mains = [path for path in members if proper_name(Path(path.name)) == MAIN_FILE]
    depth = min((len(path.parts) for path in mains), default=0)
    roots = {path.parent for path in mains if len(path.parts) == depth}
    if len(roots) == 1:
        return roots.pop()
    if roots:
        raise Problem("That zip holds several events. Unzip it, and zip the folder of just one.")
    endings = {path.suffix.lower() for path in members}
    if ".sqlite" in endings:
        raise Problem(
            "That zip is the backup of a game, and not an exported event. "
            "Open it on Home, under “Open a copy”."
        )
    if ".zip" in endings:
        raise Problem("That zip holds another zip. Unzip it, and choose the one inside.")
    raise Problem(f"That zip holds no event: there is no {MAIN_FILE} in it.")


def _followed(
    archive: ZipFile, members: Members, path: PurePosixPath, root: PurePosixPath
) -> ZipInfo:
    """No link is ever made. One to a file of the pack gives a copy of that file."""
    if not _is_a_link(member := members[path]):
        return member
    named = next(_chunks(archive, member), b"").decode(errors="replace").replace("\\", "/")
    target = PurePosixPath(posixpath.normpath(path.parent / named))
    if root not in target.parents or ".." in target.parts or ":" in named:
        raise Problem(f"That zip has a link that leads out of the pack: “{_shown(path)}”.")
    if target not in members or _is_a_link(members[target]):
        raise Problem(f"That zip has a link, “{_shown(path)}”. Put a copy in its place.")
    return members[target]


def _is_a_link(member: ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def _chunks(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    """It asks for a byte more than is declared, which only a zip that lies can give."""
    longer, left = copy.copy(member), member.file_size
    longer.file_size += 1
    try:
        with archive.open(longer) as packed:
            while chunk := packed.read(_CHUNK):
                left -= len(chunk)
                yield chunk
    except BadZipFile:
        raise Problem(UNTRUE) from None
    if left:
        raise Problem(UNTRUE)


def _is_text(path: PurePosixPath) -> bool:
    return proper_name(Path(path.name)).endswith((".toml", ".md"))


def _as_named(name: str, member: ZipInfo, text: str) -> str:
    """The spelling of a file's name that the pack's text uses."""
    if not (member.flag_bits & _IS_UTF8 or name.isascii() or _folded(name) in text):
        for code_page in _CODE_PAGES:
            with suppress(UnicodeError):
                if _folded(spelt := name.encode("cp437").decode(code_page)) in text:
                    return spelt
    return name


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().replace("\\\\", "/").replace("\\", "/")


def _twice(path: PurePosixPath) -> Problem:
    return Problem(f"That zip holds “{_shown(path)}” twice. Unzip it, and zip it again.")


def _shown(path: PurePosixPath) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in str(path)[-80:])
