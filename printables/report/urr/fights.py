"""Each fight that was finished at a table: who led, how it ended, and in secret its dice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from printables.report.tables import Table, table
from printables.report.urr import endings, wording
from printables.report.urr.endings import Attack
from printables.report.urr.history import History
from umpire.mechanics import sums
from umpire.urr.combat.results import AttackDecided, FightClosed
from umpire.urr.combat.steps import StepsCounted
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Ending, Fight, Result, Roll, Side, Unit, Volley

TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"
ENDINGS: Mapping[Ending, str] = {
    "retreat": "the loser retreated",
    "wiped_out": "the loser was wiped out",
    "both_wiped_out": "both sides were wiped out",
    "both_left": "nobody was left to fight",
    "stood": "the defence stood",
    "ruled": "played off the console",
    "unopposed": "unopposed",
    "dropped": "called off",
}


class Details:
    """What only the table saw."""

    def __init__(self, history: History, state: State, fight: Fight) -> None:
        units = {side: stacks.units_at(state, fight.area, side) for side in SIDES}
        counts = [each for each in history.game.events(StepsCounted) if each.fight == fight.id]
        losses = [each.losses for each in fight.volleys] + [each.losses for each in counts]
        self.units = {side: len(units[side]) for side in SIDES}
        self.forces = {side: _force(state, units[side]) for side in SIDES}
        self.volleys = [each for each in fight.volleys if each.rolls or each.source == "hits"]
        self.steps_lost = {
            side: sum(lost.get(unit.id, 0) for lost in losses for unit in units[side])
            for side in SIDES
        }
        self._names = {side: {u.id: state.unit_name(u.id) for u in units[side]} for side in SIDES}

    def throws(self, volley: Volley, side: Side) -> list[tuple[str, Roll]]:
        """Each roll, with the name of its unit."""
        names = self._names[side]
        return [(names[unit], volley.rolls[unit]) for unit in names if unit in volley.rolls]


class Battle:
    def __init__(self, history: History, state: State, fight: Fight, attack: Attack) -> None:
        secrets, officers = history.options.secrets, {s: fight.force(s).officer for s in SIDES}
        self.result, self.area, self.table = attack.result, state.area_name(fight.area), fight.table
        laid = {side: stacks.at(state, fight.area, side) for side in SIDES}
        self.teams = {side: [*dict.fromkeys(stack.team for stack in laid[side])] for side in SIDES}
        self.officers = {side: key and state.characters[key].name for side, key in officers.items()}
        self.assailant = officers["attack"] and wording.people(state, [officers["attack"]])
        """The attacking officer, as a sentence would name them."""
        self.bloodless = secrets and not fight.volleys and self.result.how in ("retreat", "dropped")
        """Whether it ended before any volley. Always false without secrets."""
        self.ending = endings.sentence(state, [attack], self.bloodless)
        self.details = Details(history, state, fight) if secrets else None

    @property
    def verdicts(self) -> Mapping[Side, str]:
        """The rules name no winner when the rounds run out, but the defence has held."""
        if self.result.winner == "attack":
            return {"attack": "won"}
        return {} if self.result.how in ("both_wiped_out", "dropped") else {"defence": "held"}

    @property
    def cost(self) -> int:
        return sum(self.details.steps_lost.values()) if self.details else 0


def battles(history: History) -> list[Battle]:
    """Each as it stood when its table was freed, since a hit may move after the result."""
    ends = [(m.before, m.before.fights[event.table]) for event, m in history.game.each(FightClosed)]
    ends += [(history.now, fight) for fight in history.now.fights.values()]
    attacks = {id(attack.result): attack for attack in endings.attacks(history.game)}
    return [Battle(history, state, f, attacks[id(f.result)]) for state, f in ends if f.result]


def _force(state: State, units: Sequence[Unit]) -> str:
    kinds = Counter(state.kind_of(unit).name.lower() for unit in units)
    return ", ".join(f"{number}{TIMES}{kind}" for kind, number in kinds.most_common())


def tables(history: History, fought: Sequence[Battle]) -> Iterator[tuple[str, Table]]:
    state = history.now
    by_result = {id(battle.result): battle for battle in fought}

    def attack(result: Result) -> list[object]:
        battle = by_result.get(id(result))
        row: list[object] = [result.turn, state.area_name(result.area)]
        row += [team and state.team_name(team) for team in (result.attacker, result.defender)]
        row += [result.winner, ENDINGS[result.how], battle and battle.table]
        details = battle.details if battle else None
        return row + [details and details.steps_lost[side] for side in SIDES]

    headings = "Turn", "Area", "Attacker", "Defender", "Winner", "How", "Table"
    rows = (attack(event.result) for event in history.game.events(AttackDecided))
    yield "fights", table([*headings, "Attacker’s steps lost", "Defender’s steps lost"], rows)
    if history.options.secrets:
        heads = "Turn", "Area", "Round", "Volley", "Side", "Unit", "Die", "Added", "Hits"
        yield "dice", table(heads, (row for battle in fought for row in _dice(battle)))


def _dice(battle: Battle) -> Iterator[Sequence[object]]:
    if details := battle.details:
        for volley, side in product(details.volleys, SIDES):
            where = battle.result.turn, battle.area, volley.round, volley.kind, side
            if volley.source == "hits":
                yield *where, "Counted at the table", None, None, volley.hits[side]
            for unit, roll in details.throws(volley, side):
                yield *where, unit, roll.die, sums.added(roll.terms, leading_plus=False), roll.hits
