"""Which spells are cast, how often they work, and who wins when they do."""

from collections.abc import Sequence

from app.bots.balance.analyser import Finding, Listing, Section
from app.bots.balance.figures import Share, usual
from app.bots.urr.balance.tallies import Tallies
from printables.report.tables import table
from umpire.text.words import counted, listed
from umpire.urr.pack import Pack

HEADINGS = "Spell", "Team", "Games", "Works", "The Prince then wins"


def section(pack: Pack, games: Tallies) -> Section:
    results = {
        key: [works for game in games.values() for works in game.rituals.get(key, ())]
        for key in pack.spells
    }
    cast = [key for key in pack.spells if results[key]]

    def row(key: str) -> Sequence[object]:
        spell = pack.spells[key]
        tried = Share.of(key in game.rituals for game in games.values())
        worked = [game for game in games.values() if any(game.rituals.get(key, ()))]
        won = Share.of(game.outcome.winner == "prince" for game in worked) if worked else "–"
        return spell.name, pack.teams[spell.team].name, tried, Share.of(results[key]), won

    lede = (
        "Bots cast what suits their side, from the team’s list and from each wizard’s own. The "
        "last column is of the games in which a spell worked. It shows no cause: a side that is "
        "losing may have more need of a spell."
    )
    if not cast:
        finding = Finding("No ritual is ever cast", "The bots found no use for any spell.")
        return Section("magic", "Magic", "", [finding], [])
    a_day = usual([sum(map(len, game.rituals.values())) for game in games.values()])
    detail = f"Of all that are cast, {Share.of(w for key in cast for w in results[key])} work."
    if unused := listed(f"“{s.name}”" for key, s in pack.spells.items() if key not in cast):
        detail += f" This report says nothing of what the bots never cast: {unused}."
    finding = Finding(f"A day usually sees {counted(a_day, 'ritual')}", detail)
    listing = Listing("The spells that are cast", table(HEADINGS, map(row, cast)))
    return Section("magic", "Magic", lede, [finding], [listing])
