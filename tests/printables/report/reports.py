"""A game's report, and ways to read it."""

import csv
import io
from html import unescape

from app.features.report import writing
from app.games import GAMES
from printables.report.builder import Options
from tests.umpire.scenes import PRINCE, URR, Fight
from tests.umpire.urr.talks import load


def record_of(console):
    return writing.record_of(console.journal, console.game.blank(console.game.pack(console.state)))


def files_of(play, secrets=False, names=True):
    return writing.of(play.console.game, record_of(play.console), Options(secrets, names)).files


def content_of(play, secrets=True):
    """Without drawing the page, which takes most of the time."""
    return (
        GAMES[play.console.game.id]
        .report_builder()
        .build(record_of(play.console), Options(secrets, True))
    )


def rows_of(table):
    """From a story's table, or the bytes of its file."""
    if isinstance(table, bytes):
        table = list(csv.reader(io.StringIO(table.decode("utf-8-sig"), newline="")))
    return [dict(zip(table[0], row, strict=True)) for row in table[1:]]


def all_text(files):
    return unescape("\n".join(contents.decode() for contents in files.values()))


def type_everywhere(play, words, cast=None):
    """A short game in which these words are typed wherever a report might repeat them."""
    load(play, cast or {"Ada": "fabian"})
    fight = Fight(play, "2 infantry", "1 militia", name=words)
    fight.rule_modifier(side="attack", name=words, melee=1)
    fight.melee([6, 6], [1])
    fight.close_fight()
    play.announce(text=words, signed="Quill Signer")
    play.record_ruling(text=words, readers="everybody")
    play.record_ruling(text=words, teams=[URR])
    play.raise_panic(reason=words)
    play.transfer(from_="bank", to=URR, resource="gold", amount=1, reason=words)
    play.record_agreement(parties=[URR, PRINCE], text=words, secret=False)
    play.record_meeting(characters=["fabian", "messalina"], elsewhere=words, secret=True)
    play.remove_units(units=["gnomes-archers-1"], reason=words)
    play.fire_cannon(target=words, dice=[2], override=words)
    play.record_fate(character="fabian", fate="dead")
    play.recast_as_new(character="fabian", name=words, team=URR)
    heir = next(key for key, each in play.state.characters.items() if each.name == words)
    play.call_off_duel(duel=str(play.begin_duel(a=heir, b="messalina")))
    play.record_fate(character=heir, fate="dead")
    play.end_turn()
    play.lodge_raid(team=PRINCE, elsewhere=words, plan=words)
    play.resolve_raid(party="dark-empire-party-1", story="Good", die=6, override=words)
    play.make_up_unit(team=PRINCE, name=words, melee=3, steps=2)
    play.pay_upkeep(team=URR)
    play.declare_storm(override=words)
    play.cast_ritual(spell="ward", in_colour=5, override=words, signed="Quill Signer")
    play.declare_winner(winner="urr", reason=words)
