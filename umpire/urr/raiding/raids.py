"""Rolling the raids: the guards first, and then whoever gets past them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Face, Name
from umpire.engine.immutable import find
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.urr.base import Tap
from umpire.urr.magic import effect_scope, effects
from umpire.urr.pack.results import Results
from umpire.urr.pack.siege import RaidOutcome
from umpire.urr.pack.terms import Bonus, row_for
from umpire.urr.people.characters import RecordFate
from umpire.urr.raiding import missions, targets
from umpire.urr.raiding.missions import HitParty, MissionCommand, RaidEnded
from umpire.urr.raiding.theft import Steal
from umpire.urr.siege import bombardment, results
from umpire.urr.state import State
from umpire.urr.state.week import Raid, RaidRoll
from umpire.urr.time import allowances, dating
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling

MISHAPS = "misfires", "blows_up"
LOOT = {"treasury": "gold", "stores": "food"}


def _is_warded(state: State, raid: Raid) -> bool:
    warded = (effect.wards for effect in effect_scope.in_force(state) if effect.wards)
    return not raid.guarding and any(targets.are_the_same(state, w, raid.target) for w in warded)


def met_by(state: State, raid: Raid) -> list[RaidOutcome]:
    """What the guards of its target have rolled. A ward turns it away before it meets them."""
    guards = (g for g in missions.lodged(state).values() if missions.is_against(state, raid, g))
    return [guard.roll.outcome for guard in guards if guard.roll and not _is_warded(state, raid)]


def why_foiled(state: State, raid: Raid) -> str | None:
    """By a ward or a guard."""
    if _is_warded(state, raid):
        return "Turned away by a ward"
    met, steps = met_by(state, raid), state.parties[raid.party].steps
    if any(o.raider_destroyed for o in met) or sum(o.raider_hits for o in met) >= steps:
        return "Cut down by a guard"
    return "Driven off by a guard" if any(outcome.drives_off for outcome in met) else None


def why_stopped(state: State, raid: Raid) -> str | None:
    """What keeps a raid from ever coming to its roll."""
    gone = "Its target is gone" if targets.is_gone(state, raid.target) else None
    return why_foiled(state, raid) or gone


def sum_of(roll: RaidRoll) -> str:
    shown = sums.shown(roll.die, roll.terms, roll.outcome.text.lower())
    return f"{shown} ({sums.SOURCES[roll.source]})"


class RaidRolled(RaidEnded):
    tag = "raid_rolled"
    roll: RaidRoll

    @property
    def raid(self) -> Raid:
        return replace(super().raid, roll=self.roll)

    def tell(self, state: State) -> Iterator[Line]:
        mission = "stands guard" if self.guarding else "makes its raid"
        yield self.line(state, f" {mission}. Result: {self.roll.outcome.text.lower()}.")
        yield self.line(state, sum_of(self.roll), "detail")
        yield self.line(state, missions.in_words(state, self.raid), "covered")


class ResolveRaid(MissionCommand):
    """One die, the story and the circumstances. A raid that is stopped needs none of them."""

    tag = "resolve_raid"
    label = "Roll a raid"

    story: Name | None = None
    """A name in `raids.toml`, as the circumstances are."""
    circumstances: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    bonus: Bonus = 0
    die: Face | None = None

    def decide(self, tap: Tap) -> None:
        state = dating.then(tap)
        raid = missions.waiting_mission(state, self.party)
        state.check_not_over()
        allowances.check_strategic(tap, "Raids")
        self._check_order(tap, raid)
        if why := why_stopped(state, raid):
            missions.stop(tap, raid, why)
        met = met_by(state, raid)
        hits, destroyed = sum(o.raider_hits for o in met), any(o.raider_destroyed for o in met)
        missions.hit(tap, self.party, hits, destroyed)
        if why:
            return
        landmark = targets.landmark_of(state.pack, raid.target)
        if landmark and landmark.results and not raid.guarding:
            self._roll_on(tap, raid, landmark.results)
        else:
            self._follow(tap, raid, *self._roll(tap, raid))

    def _check_order(self, tap: Tap, raid: Raid) -> None:
        guards = [other for other in missions.waiting(tap.state) if other.guarding]
        if tap.replaying or tap.for_turn:
            # A guard who has yet to roll holds up only the raids on the target that it guards.
            guards = [guard for guard in guards if missions.is_against(tap.state, raid, guard)]
        if guards and not raid.guarding:
            sentence = "Anti-raids are rolled before all others, and one is still waiting."
            tap.object(sentence, rule="guards_first")

    def _terms(self, state: State) -> tuple[Term, ...]:
        rules = state.pack.raids
        if self.story is None:
            raise Refusal("Hear the plan, and say how good a story it is.")
        values = {f"{self.story} story": find(rules.stories, self.story, "kind of story")}
        values |= {c: find(rules.circumstances, c, "circumstance") for c in self.circumstances}
        values["ruling"] = self.bonus
        return tuple(Term(label=name.lower(), value=n) for name, n in values.items() if n)

    def _roll(self, tap: Tap, raid: Raid) -> tuple[RaidOutcome, bool]:
        """The outcome, and whether the mission failed."""
        state, terms, die = tap.state, self._terms(tap.state), self.die or tap.roll(self.party)
        row = row_for(sums.total(die, terms), state.pack.raids.results)
        attack = row.trebuchet if targets.engine_of(raid.target) else row.general
        outcome = row.anti_raid if raid.guarding else attack
        roll = RaidRoll(
            source="dice" if self.die else "console", die=die, terms=terms, outcome=outcome
        )
        unwitting = raid.unwitting and outcome == RaidOutcome(text=outcome.text)
        tap.emit(RaidRolled(**missions.ending(tap, raid), roll=roll, unwitting=unwitting))
        return outcome, row.is_a_failure

    def _roll_on(self, tap: Tap, raid: Raid, rows: Results) -> None:
        """For a target that has its own rows."""
        rolled = results.roll(tap, rows, self.die, self._terms(tap.state), self.party)
        row, target = rolled.result, results.Target(targets.name(tap.state, raid.target))
        outcome = RaidOutcome(
            text=row.text,
            own_hits=row.own_hits,
            own_destroyed=row.does == "blows_up",
            umpire_says=row.umpire_says,
        )
        roll = RaidRoll(source=rolled.source, die=rolled.kept, terms=rolled.terms, outcome=outcome)
        tap.emit(RaidRolled(**missions.ending(tap, raid), roll=roll))
        self._follow(tap, raid, outcome, failed=bool(row.own_hits or row.does in MISHAPS))
        # The raid has asked its own question, which offers more than a table's.
        results.apply(tap, row.model_copy(update={"umpire_says": False}), "Raid", target, "raids")

    def _follow(self, tap: Tap, raid: Raid, outcome: RaidOutcome, failed: bool) -> None:
        state, team = tap.state, tap.state.parties[self.party].team
        missions.hit(tap, self.party, outcome.own_hits, outcome.own_destroyed)
        engine = targets.engine_of(raid.target)
        if engine and (outcome.engine_roll or outcome.engine_out):
            effects.begin(
                tap,
                "next_week" if bombardment.has_fired(state, state.engines[engine]) else "week",
                name="Raid",
                known_to=(team, state.engines[engine].team),
                engine=engine,
                siege=outcome.engine_roll,
                halts=outcome.engine_out,
            )
        if outcome.umpire_says:
            kind, _, owner = raid.target.partition("/")
            loot = {"victim": owner, "resource": LOOT[kind]} if kind in LOOT else {}
            if (landmark := targets.landmark_of(state.pack, raid.target)) and landmark.owner:
                loot = {"victim": landmark.owner}
            steal = prompts.form("Steal or spoil", Steal, thief=team, **loot)
            harm = prompts.form("Wound, kill or capture", RecordFate, cause="raid")
            lose = prompts.sends("The party loses a step", HitParty(party=self.party))
            prompts.ask(
                tap,
                f"{missions.party_name(state, self.party)}: {outcome.text.lower()}",
                "Say what comes of its raid.",
                *((lose, harm) if failed else (steal, harm, lose)),
                prompts.form("Settle it by a ruling", RecordRuling, teams=team),
                job="raids",
            )
