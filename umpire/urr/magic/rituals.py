"""The queue at the magic table, and the casting of a ritual."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id
from umpire.engine.immutable import find, toggled
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.mechanics import cards
from umpire.text.words import counted
from umpire.urr.base import CharacterId, Command, Event, Tap, TeamId
from umpire.urr.economy.books import Transfer
from umpire.urr.forces.casualties import ChangeSteps
from umpire.urr.forces.marching import MoveUnits
from umpire.urr.magic.effects import RecordEffect
from umpire.urr.magic.spell_effects import AimedCommand
from umpire.urr.pack.magic import Spell, SpellEffects
from umpire.urr.pack.terms import TurnKind
from umpire.urr.people.characters import why_held_up
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.state.week import Ritual
from umpire.urr.time import dating
from umpire.urr.time.allowances import Allowance
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling

ALLOWANCES: dict[TurnKind, Allowance] = {
    "strategic": Allowance("strategic_ritual"),
    "tactical": Allowance("tactical_ritual", per="turn"),
}

Cards = Annotated[int, Field(strict=True, ge=0, le=12)]


def casters(state: State) -> list[str]:
    return list(dict.fromkeys(spell.team for spell in state.pack.spells.values()))


def ritualist(state: State, team: str) -> str | None:
    leaders = (state.characters[k] for k, role in state.pack.roles.items() if role.leads_rituals)
    able = (c for c in leaders if c.status == "playing" and not why_held_up(state, c))
    return next((character.id for character in able if character.team == team), None)


def _check_caster(tap: Tap, caster: Character, spell: Spell) -> None:
    if caster.team != spell.team:
        raise Refusal(f"Only a character of {tap.state.team_name(spell.team)} can cast that.")
    if why := why_held_up(tap.state, caster):
        tap.warn(f"{caster.name} {why}.", "They found a way", rule=why.rule, about=[caster.id])


def kind_of(state: State, spell: Spell) -> TurnKind:
    """The allowance that it would count against now."""
    return state.turn.kind if spell.turn == "either" else spell.turn


def is_spent(state: State, team: str, kind: TurnKind) -> bool:
    return ALLOWANCES[kind].spent(state, team) >= state.pack.magic.rituals_a_turn


def verdict(ritual: Ritual) -> str:
    points = counted(ritual.points, f"{ritual.colour} point")
    jokers = f", counting {counted(ritual.jokers, 'joker')}," if ritual.jokers else ""
    outcome = "works" if ritual.works else "fails"
    return f"{points}{jokers} against a cost of {ritual.cost}: it {outcome}"


class RitualQueueChanged(Event):
    tag = "ritual_queue_changed"
    team: str
    waiting: bool

    def apply(self, state: State) -> State:
        return replace(state, magic_queue=toggled(state.magic_queue, self.team, self.waiting))

    def tell(self, state: State) -> Iterator[Line]:
        verb = state.team_name(self.team).does("join" if self.waiting else "leave")
        yield told(f"{verb} the queue for a ritual.", self.team)


class QueueForRitual(Command):
    """Take a place in the magic umpire's queue, or give it up."""

    tag = "queue_for_ritual"
    label = "Queue for a ritual"
    stations = TEAMS

    team: TeamId
    waiting: Flag = True
    """With `false`, the team leaves the queue."""

    def permit(self, state: State, station: Station) -> None:
        if not station.knows_team(self.team):
            raise Forbidden("A team queues only for itself.")

    def decide(self, tap: Tap) -> None:
        state, team = tap.state, tap.state.team_name(self.team)
        if (self.team in state.magic_queue) == self.waiting:
            raise Refusal(
                f"{team.does('are')} {'already' if self.waiting else 'not'} in the queue."
            )
        if self.waiting:
            state.check_not_over()
            if self.team not in casters(state):
                raise Refusal(f"{team.does('cast')} no rituals.")
            _check_allowance(tap, self.team, state.turn.kind)
        tap.emit(RitualQueueChanged(team=self.team, waiting=self.waiting))


def _check_allowance(tap: Tap, team: str, kind: TurnKind) -> None:
    if is_spent(dating.then(tap), team, kind):
        period = "week" if kind == "strategic" else "storm"
        sentence = f"{tap.state.team_name(team).does('have')} had this {period}’s {kind} ritual."
        tap.object(sentence, rule="ritual_spent")


class RitualCast(Event):
    tag = "ritual_cast"
    ritual: Ritual
    late: bool = False
    """It was cast in an earlier turn, so its team keeps any place in this turn's queue."""

    def apply(self, state: State) -> State:
        queue = state.magic_queue
        queue = queue if self.late else toggled(queue, self.ritual.team, on=False)
        return replace(state, magic_queue=queue, rituals=(*state.rituals, self.ritual))

    def tell(self, state: State) -> Iterator[Line]:
        ritual, team = self.ritual, self.ritual.team
        casts = state.team_name(team).does("cast")
        text = f"{casts} “{ritual.name}” with {verdict(ritual)}."
        yield told(text, team, gist=f"{casts} a ritual.")
        drawn = f"The console’s cards: {' '.join(ritual.cards)}" if ritual.cards else "Real cards"
        yield told(drawn, team, weight="detail")
        if ritual.works:
            yield told(ritual.words, team, weight="detail")


class CastRitual(AimedCommand):
    """The console draws, unless you give the real cards of the spell's colour, and the jokers."""

    tag = "cast_ritual"
    label = "Cast a ritual"

    spell: Id
    caster: CharacterId | None = None
    """By default, whoever leads the team's rituals."""
    theatre: Flag = False
    in_colour: Cards | None = None
    """It and `jokers` count real cards."""
    jokers: Cards = 0

    def check_fields(self) -> None:
        if self.jokers and self.in_colour is None:
            raise ValueError("With real cards, also say how many are of the spell’s colour")

    def decide(self, tap: Tap) -> None:
        spell = find(tap.state.pack.spells, self.spell, "spell")
        self._check(tap, spell)
        caster = self.caster or tap.choose("caster", lambda: ritualist(tap.state, spell.team))
        drawn, in_colour, jokers = self._hand(tap, spell)
        points = in_colour + jokers
        ritual = Ritual(
            turn=dating.then(tap).turn.number,
            caster=caster,
            cards=drawn,
            points=points,
            jokers=jokers,
            words=" ".join([spell.text, *spell.extras[: max(points - spell.cost, 0)]]),
            **spell.model_dump(include={"team", "name", "colour", "cost"}),
        )
        ALLOWANCES[kind_of(dating.then(tap), spell)].spend(tap, spell.team)
        tap.emit(RitualCast(ritual=ritual, late=bool(tap.for_turn)))
        if ritual.works:
            does = (spell.after_a_joker if jokers else None) or spell.does
            self.work(tap, spell, does, points, caster)
        if ritual.works and spell.does == SpellEffects():
            ways = [prompts.form(command.label, command) for command in (MoveUnits, Transfer)]
            ways.append(prompts.form("Settle it by a ruling", RecordRuling))
            team = tap.state.team_name(spell.team)
            title = f"A ritual of {team} is yours to carry out"
            prompts.ask(tap, title, ritual.words, *ways, job="magic", secret=True)
        if jokers and not spell.after_a_joker:
            prompts.ask(
                tap,
                f"{tap.state.team_name(spell.team)} drew a joker",
                "Say whether the ritual misfires, and how.",
                prompts.form("Record an effect", RecordEffect, name="Misfire", team=spell.team),
                prompts.form("Harm units", ChangeSteps, reason="Misfire", team=spell.team),
                job="magic",
            )

    def _check(self, tap: Tap, spell: Spell) -> None:
        state = dating.then(tap)
        self.check_aim(tap, spell)
        if self.caster:
            _check_caster(tap, state.playing(self.caster), spell)
        _check_allowance(tap, spell.team, kind_of(state, spell))
        if kind_of(state, spell) != state.turn.kind:
            sentence = (
                f"“{spell.name}” is a {spell.turn} ritual, and this turn is {state.turn.kind}."
            )
            tap.warn(sentence, "Cast in time, entered late", rule="wrong_turn_for_ritual")
        # Undoing a ritual puts its caster back in the queue, which must not invalidate later ones.
        keeps_order = not (tap.replaying or tap.for_turn)
        if keeps_order and state.magic_queue and state.magic_queue[0] != spell.team:
            first = state.team_name(state.magic_queue[0])
            tap.warn(
                f"Rituals go in order of arrival, and {first} came first.",
                "The others give way",
                rule="order_of_rituals",
                about=state.magic_queue[:1],
            )

    def _hand(self, tap: Tap, spell: Spell) -> tuple[tuple[str, ...], int, int]:
        rules = tap.state.pack.magic
        size = rules.cards_for_theatre if self.theatre else rules.cards
        if self.in_colour is None:
            drawn = tuple(tap.choose("cards", lambda: cards.draw(size, rules.jokers, tap.die)))
            in_colour = sum(cards.colour(card) == spell.colour for card in drawn)
            return drawn, in_colour, drawn.count(cards.JOKER)
        if self.in_colour + self.jokers > size:
            theatre = "" if self.theatre else f", or {rules.cards_for_theatre} for good theatre"
            raise Refusal(f"The caster draws only {size} cards{theatre}.")
        return (), self.in_colour, self.jokers
