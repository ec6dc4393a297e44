"""`urr serve`: serving a game, and telling the game umpire where to find it."""

import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

from app.console.folder import NO_FILES, GameFolder
from app.console.joining import join_cards, remember_port
from app.features.copies import startup
from app.features.copies.mirror import Mirror
from app.system import addresses, locations
from app.web import server
from printables.art import qr

MOST_EDITS = 8


def serve(
    folder: GameFolder, path: Path, listener: socket.socket, stick: Path | None = None
) -> None:
    mirror = Mirror(stick, path) if stick else None
    warnings = startup.reconcile(folder, stick)
    host, port = listener.getsockname()[:2]
    remember_port(folder, host, port)
    cards = join_cards(folder, addresses.candidates(host, port))
    code = folder.console.keys["game"].code
    _greet(folder, path, cards.address, f"{cards.address}/join/{code}")
    if mirror:
        missing = "Warning: the stick for {} is not there. The mirror starts once it is."
        words = "The mirror is kept in {}" if mirror.is_reachable() else missing
        print(words.format(mirror.path))
    for warning in warnings:
        print(f"\n{warning}")
    with suppress(KeyboardInterrupt):
        run(folder, listener, f"/join/{code}", mirror)
    print(
        f"\nThe console has stopped. The game is kept in {path}, and the same command resumes it."
    )


def run(
    folder: GameFolder, listener: socket.socket, first_page: str, mirror: Mirror | None = None
) -> None:
    open_in_a_browser(server.local_address(listener) + first_page)
    server.game_server(folder, listener, mirror).run(sockets=[listener])


def open_in_a_browser(link: str) -> None:
    """Only for a person: from a terminal, or after a double click."""
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        webbrowser.open(link)


def _greet(folder: GameFolder, path: Path, address: str, link: str) -> None:
    print(f"Urr Console is at {address}\n{_which_game(folder, path)}\n")
    if folder.source.taken_up:
        print("It now plays by the edited pack:", *folder.source.taken_up[:MOST_EDITS], sep="\n  ")
        print(f"  and {len(more)} more" if (more := folder.source.taken_up[MOST_EDITS:]) else "")
    print_qr(link)
    print(f"The {folder.console.chief}'s screen, to keep from the players: {link}")
    print(f"Its Join page has a code for every other station. The manual is at {address}/manual/")
    print("Ctrl+C stops the console.")
    if warning := locations.cloud_warning(path):
        print(f"\nWarning: {warning}")
    if folder.loss:
        print(f"\n{folder.loss}")
    if folder.source.problem:
        print(f"\n{folder.source.problem}\nThe game plays on by the pack that it has stored.")
    if changes := folder.source.changes:
        what = "The pack has been edited since play began:"
        if (own := folder.source.last_name) == NO_FILES:
            what = "This game has a pack of its own. The one that --event names differs:"
        elif own != folder.source.name:
            what = f"This game plays by the pack “{own}”. The one that --event names differs:"
        print(f"\n{what}", *changes, sep="\n  ")
        offer = f"The {folder.console.chief}'s screen offers this as an amendment."
        print(folder.source.refusal or offer)
    if folder.source.offer and not folder.source.offer.is_declined:
        print(
            "\nThis game keeps its own pack, which differs from the one that now ships with the "
            "console. The Setup page has the differences, or for a campaign the Print page."
        )


def _which_game(folder: GameFolder, path: Path) -> str:
    """A mistyped folder makes a new game, which must not pass for the one that was wanted."""
    console = folder.console
    if console.seq > 1:
        turn = console.game.turn(console.state)
        return f"The game in {path} is resumed in turn {turn}, after entry no. {console.seq}."
    return f"This is a NEW game, kept in {path}."


def print_qr(link: str) -> None:
    """Print the link as a QR code, if the terminal's encoding has the characters."""
    drawn = qr.in_characters(link)
    with suppress(UnicodeEncodeError):
        drawn.encode(sys.stdout.encoding)
        print(drawn)
