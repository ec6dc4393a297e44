"""One team's slide at the debrief. Each list has the most telling first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from umpire.engine.ledger import balance
from umpire.packs.pictures import IN_PROSE
from umpire.text.words import Subject, capital, listed
from umpire.urr.economy import goods
from umpire.urr.forces import ground
from umpire.urr.pack.goods import Good
from umpire.urr.pack.terms import Allegiance, Power
from umpire.urr.people.characters import CAUSES
from umpire.urr.raiding import targets
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Agreement
from umpire.urr.views.news import deals, prose

MOST_NAMED = 3

AIMS: dict[Allegiance, str] = {
    "prince": "Take the city for the Prince",
    "urr": "Keep the city free",
    "neutral": "Come out of the war well",
}
HIDDEN_POWERS: dict[Power, tuple[str, str]] = {
    "loathsome": ("carried the Loathsome Weapon", "each carried the Loathsome Weapon"),
    "great": ("was a great warrior", "were great warriors"),
    "magic": ("could escape any duel by magic", "could escape any duel by magic"),
}
_WANTS = re.compile(
    r"^#.*\b(?:wants?|aims?|goals?|objectives?)\b.*\n\s*([^#\s].*(?:\n\w.*)*)", re.I | re.M
)
"""Reads the organisers' own Markdown, and only for a team whose pack gives no `aims`."""


@dataclass(frozen=True, slots=True)
class Figure:
    number: int
    label: str


@dataclass(frozen=True, slots=True)
class Deal:
    others: tuple[str, ...]
    text: str
    secret: bool
    broken: bool
    verdict: str
    kept: bool


@dataclass(frozen=True, slots=True)
class TeamSlide:
    team: str
    verdict: str
    aims: tuple[str, ...]
    secrets: tuple[str, ...]
    deals: tuple[Deal, ...]
    talks: str
    """What it says about agreements that never took effect."""
    figures: tuple[Figure, ...]
    dead: str


def figure(number: int, label: str, plural: str | None = None) -> Figure:
    return Figure(number, label if number == 1 else plural or f"{label}s")


def team_slide(state: State, team: str) -> TeamSlide:
    signed = [agreement for agreement in state.agreements.values() if team in agreement.parties]
    ours = [agreement for agreement in signed if not deals.fell_through(agreement)]
    struck = (_deal(state, team, agreement) for agreement in ours)
    in_vain = _partners(state, team, filter(deals.fell_through, signed))
    return TeamSlide(
        team=team,
        verdict=_verdict(state, team),
        aims=_aims(state, team),
        secrets=tuple(_secrets(state, team, ours)),
        deals=tuple(sorted(struck, key=lambda deal: (not deal.broken, not deal.secret))),
        talks=f"Talks with {in_vain} came to nothing." if in_vain else "",
        figures=_figures(state, team),
        dead=_dead(state, team),
    )


def _few(names: Iterable[str]) -> Subject:
    """Each once, the commonest first, and past a few only a count."""
    ranked = [name for name, _ in Counter(names).most_common()]
    if len(ranked) > MOST_NAMED:
        ranked[MOST_NAMED - 1 :] = [f"{len(ranked) - MOST_NAMED + 1} others"]
    return Subject(listed(ranked), plural=len(ranked) > 1)


def _partners(state: State, team: str, agreements: Iterable[Agreement]) -> str:
    parties = (party for each in agreements for party in each.parties)
    return _few(prose.team(state, party) for party in parties if party != team)


def _prey(state: State, target: str) -> str:
    """A raid's target, with its owner first, so that the items of a list can be told apart."""
    kind, _, key = target.partition("/")
    if kind in targets.HOLDINGS:
        return f"{prose.whose(state, key)} {targets.HOLDINGS[kind]}"
    if kind == "engine":
        return f"{prose.whose(state, state.engines[key].team)} engines"
    return targets.name(state, target)


def _verdict(state: State, team: str) -> str:
    side = state.allegiances[team]
    if side == "neutral":
        return "On nobody’s side"
    cause = "the Prince" if side == "prince" else state.pack.city_name
    if not state.outcome:
        return "Still fighting" if team == ground.leader(state, side) else f"Siding with {cause}"
    won = state.outcome.winner == side
    if team == ground.leader(state, side):
        return "Victorious" if won else "Defeated"
    return f"{'Won' if won else 'Lost'} beside {cause}"


def _aims(state: State, team: str) -> tuple[str, ...]:
    """The pack's, or else the first sentence of what the briefing says that the team wants."""
    rules = state.pack.teams[team]
    if rules.aims:
        return rules.aims
    if wants := _WANTS.search(IN_PROSE.sub("", state.pack.filled_briefings.get(team, ""))):
        words = " ".join(re.sub(r"^[->+] |[*_`\\]", "", wants[1]).split())
        return (re.split(r"(?<=[.!?]) ", words)[0].removesuffix("."),)
    return (AIMS[rules.allegiance],)


def _contested(state: State, team: str) -> dict[str, Good]:
    return {key: good for key, good in state.pack.goods.items() if team in good.contested_by}


def _secrets(state: State, team: str, agreements: list[Agreement]) -> Iterator[str]:
    rules = state.pack.teams[team]
    yield from (goods.verdict(state, key) for key in _contested(state, team))
    yield from rules.secrets
    raids = (raid for raid in state.raids_made.values() if state.parties[raid.party].team == team)
    made = (raid for raid in raids if not raid.guarding and not raid.called_off)
    if names := _few(_prey(state, raid.target) for raid in made):
        yield f"Sent raiders against {names}."
    rituals = [ritual for ritual in state.rituals if ritual.team == team]
    if names := _few(ritual.name for ritual in rituals if ritual.works):
        yield f"Worked magic: {names}."
    elif rituals:
        yield f"Tried {_few(ritual.name for ritual in rituals)}, and nothing came of it."
    people = [c for c in state.characters.values() if c.team == team and c.status != "spare"]
    for power, (one, many) in HIDDEN_POWERS.items():
        if names := _few(person.name for person in people if power in person.powers):
            yield f"{names} {many if names.plural else one}."
    if partners := _partners(state, team, (each for each in agreements if each.secret)):
        yield f"Dealt in secret with {partners}."
    if not rules.secrets:
        yield f"Began the day with {rules.food:,} food and {rules.gold:,} gold."


def _deal(state: State, team: str, agreement: Agreement) -> Deal:
    in_default = not all(agreement.settled.values())
    if agreement.ended == "broken" and agreement.ended_by:
        verdict = f"Broken by {state.team_name(agreement.ended_by)}"
    elif in_default:
        verdict = "Not kept in full"
    elif agreement.ended:
        verdict = "Ended"
    else:
        verdict = "Kept" if agreement.proven_in else "Never proven"
    others = tuple(party for party in agreement.parties if party != team)
    broken = agreement.ended == "broken" or in_default
    kept = bool(agreement.proven_in) and not (agreement.ended or in_default)
    promised = deals.promised(state, agreement)
    text = f"{capital(promised)}." if promised else agreement.text
    return Deal(others, text, agreement.secret, broken, verdict, kept)


def _figures(state: State, team: str) -> tuple[Figure, ...]:
    units = [unit for unit in state.units.values() if unit.owner == team]
    left = sum(unit.steps > 0 for unit in units)
    lost = len(units) - left
    troops = figure(left, "unit left", "units left"), figure(lost, "unit lost", "units lost")
    held = sum(area.holder == team for area in state.ground.values())
    return (
        figure(held, "area held", "areas held"),
        *(troops if units else ()),
        Figure(balance(state.balances, team, "food"), "food"),
        Figure(balance(state.balances, team, "gold"), "gold"),
        *(
            figure(balance(state.balances, team, key), good.singular or good.name, good.name)
            for key, good in _contested(state, team).items()
        ),
    )


def _dead(state: State, team: str) -> str:
    dead = [(c.name, c.death) for c in state.characters.values() if c.team == team and c.death]
    if len(dead) == 1:
        name, death = dead[0]
        return f"{name} died {CAUSES[death.cause]}."
    return f"{_few(name for name, _ in dead)} died." if dead else ""
