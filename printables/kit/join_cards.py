"""A card for each station, with its QR code and the code to type."""

import re
from collections.abc import Mapping
from functools import partial

from printables.kit.documents import Document, JoinCard, KitInputs, Wifi
from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, MUTED, Arms, colour_of
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from umpire.engine.tap import S

NAME = "join-cards"
CARD = 90 * MM, 116 * MM

Teams = Mapping[str, Arms]


def is_loopback(address: str) -> bool:
    """On any other device, such an address means that device itself."""
    return bool(re.match(r"https?://(localhost|127\.[\d.]+|\[::1\])(:|$)", address))


def document(
    inputs: KitInputs[S], teams: Teams, section: str, sharing: Mapping[str, int] | None = None
) -> Document:
    """`sharing` is how many cards a station gets, where several people share it."""
    story = partial(_story, inputs, teams, sharing or {})
    reader = f"The {inputs.cards[0].station.chief}, to cut up"
    return Document(NAME, "Join cards", section, reader, story, stock="Card", secret=True)


def wifi_text(wifi: Wifi) -> str:
    """What a phone's camera reads as a network to join."""
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", part) for part in (wifi.name, wifi.password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


def _story(inputs: KitInputs[S], teams: Teams, sharing: Mapping[str, int]) -> Story:
    cards: list[Painter] = []
    for card in inputs.cards:
        cards += [partial(_card, inputs, teams, card)] * sharing.get(card.station.id, 1)
    advice = "Each code is a key. Hand a card only to the station that it names."
    return grid.to_cut(inputs.paper, "Join cards", advice, CARD, cards)


def _card(inputs: KitInputs[S], teams: Teams, card: JoinCard, canvas: Canvas, box: Box) -> None:
    team = teams.get(card.station.team or "")
    canvas.frame(box.inset(3 * MM), line=colour_of(team), weight=1.2, radius=3 * MM)
    head, wifi, code, typed, foot = box.inset(6 * MM).rows(15, 27, 43, 14, 5)
    if team:
        disc, head = head.columns(1, 5)
        canvas.emblem(team, disc.inset(0.5 * MM))
        head = head.inset(2 * MM, 0)
    event, name = head.rows(1, 2.5)
    canvas.write(inputs.event.upper(), event, 8, fonts.SANS_BOLD, MUTED, "left")
    canvas.write(card.station.name, name, 24, fonts.SERIF_BOLD, across="left")
    wifi_step(canvas, wifi, inputs.wifi)
    words, square = code.columns(35, 43)
    scan = "Use the Camera app. Keep the tab open.", "If nothing opens, turn off mobile data."
    step(canvas, words.centred(words.width, 27 * MM), "2. Scan this", *scan)
    canvas.qr_code(card.url, square)
    address, letters = typed.rows(1, 2)
    canvas.write(f"Or open {inputs.address} and type", address, 10)
    canvas.write(card.code, letters, 24, fonts.SANS_BOLD)
    if card.station.sees_all:
        canvas.write(
            "Shows every secret. Keep it from the players.", foot, 9, fonts.SANS_BOLD, EMBER
        )
    else:
        canvas.write("Whoever has this code can act as this station.", foot, 9, ink=MUTED)


def wifi_step(canvas: Canvas, box: Box, wifi: Wifi | None) -> None:
    stay = "Stay on it, even with no internet."
    if wifi is None:
        step(canvas, box.centred(box.width, 12 * MM), "1. Join the laptop’s Wi-Fi", stay)
        return
    words, square = box.columns(53, 25)
    password = f"Password: {wifi.password}" if wifi.password else "No password"
    lines = f"Name: {wifi.name}", password, stay
    step(canvas, words.inset(0, 1.5 * MM), "1. Join the Wi-Fi", *lines)
    canvas.qr_code(wifi_text(wifi), square)


def step(canvas: Canvas, box: Box, title: str, *lines: str) -> None:
    heading, rest = box.rows(6 * MM, box.height - 6 * MM)
    canvas.write(title, heading, 13, fonts.SERIF_BOLD, EMBER, "left")
    for line, row in zip(lines, rest.even_rows(len(lines)), strict=True):
        canvas.write(line, row, 10, across="left", down="top")
