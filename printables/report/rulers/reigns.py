"""A few sentences on each Realm's part in the campaign."""

from collections import Counter
from collections.abc import Sequence

from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History
from printables.report.rulers.treaties import Pact
from umpire.rulers.land.settlements import SettlementBegun
from umpire.text.words import counted, listed


def foundings(history: History) -> Counter[str]:
    begun = history.game.events(SettlementBegun)
    return Counter(event.realm for event in begun if event.grade == "minor")


def summaries(history: History, fought: Sequence[Fight], pacts: Sequence[Pact]) -> dict[str, str]:
    founded, found = foundings(history), {}
    for key in history.now.realms:
        lands, wars = _lands(history, key, founded[key]), _wars(history, key, fought)
        found[key] = " ".join(filter(None, [lands, wars, _treaties(key, pacts)]))
    return found


def _lands(history: History, realm: str, founded: int) -> str:
    state = history.now
    held = listed(state.regions[key].name for key in state.regions_of(realm))
    rules = f"It rules {held}" if held else "It has no Region left"
    return f"{rules}, and founded {counted(founded, 'Settlement')}." if founded else f"{rules}."


def _wars(history: History, realm: str, fought: Sequence[Fight]) -> str:
    pairs = (each for fight in fought for each in (fight.sides, fight.sides[::-1]))
    ours = [(side, foe) for side, foe in pairs if realm in side.realms]
    if not ours:
        return "It has fought nobody." if history.turns else ""
    won, of = sum(side.won for side, _ in ours), counted(len(ours), "fight")
    tally = f"It won {won or 'none'} of its {of}"
    tally = tally if len(ours) > 1 else f"It {'won' if won else 'did not win'} its one fight"
    for foe, times in Counter(foe.realm for _, foe in ours if foe.realm).most_common(1):
        if times > 2:
            return f"{tally}, and met {history.name(foe)} in {times} of them."
    return f"{tally}."


def _treaties(realm: str, pacts: Sequence[Pact]) -> str:
    ours = [pact for pact in pacts if realm in pact.treaty.parties]
    broke = sum(realm in pact.broken_by for pact in ours)
    left = sum(realm == it.treaty.renounced_by and realm not in it.broken_by for it in ours)
    tallies = ("broke", broke), ("renounced", left)
    faults = [f"{verb} {f'{n} of them' if len(ours) > 1 else 'it'}" for verb, n in tallies if n]
    made = f"It made {counted(len(ours), 'Treaty', 'Treaties')}"
    return f"{made}, and {listed(faults) or 'kept its word'}." if ours else ""
