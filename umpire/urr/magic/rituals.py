"""The queue at the magic table, and the casting of a ritual."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id
from umpire.engine.immutable import find, toggled
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.mechanics.cards import JOKER
from umpire.text.words import counted, listed
from umpire.urr.base import CharacterId, Command, Event, Tap, TeamId
from umpire.urr.forces.casualties import ChangeSteps
from umpire.urr.magic import casters, deck, requirements, spell_effects
from umpire.urr.magic.aiming import Aim, AimedCommand
from umpire.urr.magic.deck import Cards
from umpire.urr.magic.effects import RecordEffect
from umpire.urr.pack.magic import Spell, SpellEffects
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.state.week import Ritual
from umpire.urr.time import dating
from umpire.urr.time.allowances import Allowance
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.announcements import announce

ALLOWANCES: dict[TurnKind, Allowance] = {
    "strategic": Allowance("strategic_ritual"),
    "tactical": Allowance("tactical_ritual", per="turn"),
}

HIDDEN = "only the umpires know whether it took"


def nations(state: State) -> list[str]:
    return list(dict.fromkeys(spell.team for spell in state.pack.spells.values()))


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
            if self.team not in nations(state):
                raise Refusal(f"{team.does('cast')} no rituals.")
            _check_allowance(tap, self.team, state.turn.kind)
        tap.emit(RitualQueueChanged(team=self.team, waiting=self.waiting))


def _check_allowance(tap: Tap, team: str, kind: TurnKind, about: Sequence[str] = ()) -> None:
    if is_spent(dating.then(tap), team, kind):
        period = "week" if kind == "strategic" else "storm"
        sentence = f"{tap.state.team_name(team).does('have')} had this {period}’s {kind} ritual."
        tap.object(sentence, rule="ritual_spent", about=about)


class RitualCast(Event):
    tag = "ritual_cast"
    ritual: Ritual
    late: bool = False
    """It was cast in an earlier turn, so its team keeps any place in this turn's queue."""

    def apply(self, state: State) -> State:
        queue = tuple(t for t in state.magic_queue if self.late or t not in self.ritual.teams)
        return replace(state, magic_queue=queue, rituals=(*state.rituals, self.ritual))

    def tell(self, state: State) -> Iterator[Line]:
        ritual, teams = self.ritual, self.ritual.teams
        casts = state.team_name(ritual.team).does("cast")
        gist, readers = f"{casts} a ritual.", () if ritual.hidden else teams
        outcome = f"{casts} “{ritual.name}” with {verdict(ritual)}."
        if ritual.hidden:
            yield told(f"{casts} “{ritual.name}”, and {HIDDEN}.", *teams, gist=gist)
            yield told(outcome, weight="covered")
        else:
            yield told(outcome, *teams, gist=gist)
        if ritual.helpers:
            yield told(f"It is cast with {listed(map(state.team_name, ritual.helpers))}.", *teams)
        details = [f"The console’s cards: {' '.join(ritual.cards) or 'none'}"]
        details = ["Real cards"] if ritual.has_real_cards else details
        for text in details + [ritual.words] * ritual.works:
            yield told(text, *readers, weight="covered" if ritual.hidden else "detail")


class CastRitual(AimedCommand):
    """The console draws, unless you give the real cards of the spell's colour, and the jokers."""

    tag = "cast_ritual"
    label = "Cast a ritual"

    spell: Id
    caster: CharacterId | None = None
    """By default, the first of its casters who is free, or whoever leads the team's rituals."""
    theatre: Flag = False
    in_colour: Cards | None = None
    """It and `jokers` count real cards, besides any from the store."""
    jokers: Cards = 0
    from_store: Cards = 0
    """The stored cards of the spell's colour that take the place of drawn ones."""
    jokers_from_store: Cards = 0
    helpers: Annotated[tuple[TeamId, ...], Field(max_length=24)] = ()
    """The nations that join it. Each adds cards, and spends its own ritual."""

    def check_fields(self) -> None:
        if self.jokers and self.in_colour is None:
            raise ValueError("With real cards, also say how many are of the spell’s colour")
        if len(set(self.helpers)) < len(self.helpers):
            raise ValueError("Name each nation that joins it once")

    def decide(self, tap: Tap) -> None:
        spell = find(tap.state.pack.spells, self.spell, "spell")
        aim = self.aim(tap, spell)
        aim = replace(aim, caster=casters.choose(tap, spell, self.caster))
        self._check_helpers(tap.state, spell)
        self._check_timing(tap, spell)
        requirements.check(tap, self.spell, self.area)
        # The deck is read first, so that it leaves out what now comes from the store.
        undrawn = dating.then(tap)
        stored = deck.take(
            tap, spell.team, {spell.colour: self.from_store, JOKER: self.jokers_from_store}
        )
        drawn = self._draw(tap, undrawn, spell, len(stored))
        counting = [c for c in (*stored, *drawn) if deck.kind_of(c) in (spell.colour, JOKER)]
        jokers = counting.count(JOKER)
        points = len(counting) - jokers + jokers * spell.joker_points
        extras = spell.extras[: max(points - spell.cost, 0)]
        ritual = Ritual(
            turn=undrawn.turn.number,
            spell=self.spell,
            caster=aim.caster,
            helpers=self.helpers,
            dealt=self.in_colour is None,
            cards=drawn if self.in_colour is None else (),
            from_store=stored,
            points=points,
            jokers=jokers,
            hidden=spell.is_hidden,
            words=" ".join([spell.text, *extras, *[spell.joker_text] * bool(jokers)]).strip(),
            **spell.model_dump(include={"team", "name", "colour", "cost"}),
        )
        for team in ritual.teams:
            ALLOWANCES[kind_of(undrawn, spell)].spend(tap, team)
        tap.emit(RitualCast(ritual=ritual, late=bool(tap.for_turn)))
        if ritual.works or spell.is_paid_for_anyway:
            requirements.give_up_ingredients(tap, spell)
        if ritual.works:
            _take_effect(tap, spell, ritual, aim, tuple(counting))
        if jokers and not (spell.after_a_joker or spell.joker_text):
            _ask_about_a_misfire(tap, spell)

    def _check_helpers(self, state: State, spell: Spell) -> None:
        for key in self.helpers:
            helper = state.team_name(key)
            if not state.pack.magic.cards_for_a_helper:
                raise Refusal("In this game, no nation can join another’s ritual.")
            if key == spell.team:
                raise Refusal(f"{helper.does('cast')} it, and cannot also join it.")
            if key not in nations(state):
                raise Refusal(f"{helper.does('cast')} no rituals.")

    def _check_timing(self, tap: Tap, spell: Spell) -> None:
        state, teams = dating.then(tap), (spell.team, *self.helpers)
        _check_allowance(tap, spell.team, kind_of(state, spell))
        for helper in self.helpers:
            _check_allowance(tap, helper, kind_of(state, spell), about=[helper])
        if kind_of(state, spell) != state.turn.kind:
            sentence = (
                f"“{spell.name}” is a {spell.turn} ritual, and this turn is {state.turn.kind}."
            )
            tap.warn(sentence, "Cast in time, entered late", rule="wrong_turn_for_ritual")
        # Undoing a ritual puts its caster back in the queue, which must not invalidate later ones.
        keeps_order = not (tap.replaying or tap.for_turn)
        if keeps_order and state.magic_queue and state.magic_queue[0] not in teams:
            first = state.team_name(state.magic_queue[0])
            tap.warn(
                f"Rituals go in order of arrival, and {first} came first.",
                "The others give way",
                rule="order_of_rituals",
                about=state.magic_queue[:1],
            )

    def _draw(self, tap: Tap, state: State, spell: Spell, stored: int) -> tuple[str, ...]:
        """Of real cards, only those that count."""
        size, best = (
            deck.hand_size(state.pack, spell, theatre, len(self.helpers))
            for theatre in (self.theatre, True)
        )
        if stored + (self.in_colour or 0) + self.jokers > size:
            theatre = "" if self.theatre or spell.cards else f", or {best} for good theatre"
            also = " Those from the store are among them." * bool(stored)
            raise Refusal(f"The caster draws only {size} cards{theatre}.{also}")
        if self.in_colour is None:
            return tuple(
                tap.choose("cards", lambda: deck.draw(state, spell, size - stored, tap.die))
            )
        return (deck.REAL[spell.colour],) * self.in_colour + (JOKER,) * self.jokers


def _take_effect(tap: Tap, spell: Spell, ritual: Ritual, aim: Aim, cards: tuple[str, ...]) -> None:
    if spell.result_told_to == "hall":
        announce(
            tap, f"{tap.state.team_name(spell.team).does('cast')} “{spell.name}”. {spell.text}"
        )
    if spell.stores_cards and cards and spell.is_hidden:
        words = f"“{spell.name}” took, and stores {deck.in_words(cards)}."
        spell_effects.leave_to_the_umpire(tap, spell, words)
    elif spell.stores_cards and cards:
        tap.emit(deck.StoreChanged(team=spell.team, added=cards))
    does = spell.effects_of(ritual.points, ritual.jokers)
    spell_effects.work(tap, aim, does, ritual.points, spell.is_hidden)
    is_only_words = spell.does == does == SpellEffects() and not (
        spell.stores_cards or spell.results
    )
    is_off_the_map = spell.where and not aim.area
    if is_only_words or is_off_the_map:
        spell_effects.leave_to_the_umpire(tap, spell, ritual.words)


def _ask_about_a_misfire(tap: Tap, spell: Spell) -> None:
    team, question = tap.state.team_name(spell.team), "Say whether the ritual misfires, and how."
    ways = (
        prompts.form("Record an effect", RecordEffect, name="Misfire", team=spell.team),
        prompts.form("Harm units", ChangeSteps, reason="Misfire", team=spell.team),
    )
    if spell.is_hidden:
        title, text = "A ritual needs your word", f"{team} drew a joker. {question}"
        prompts.ask(tap, title, text, *ways, job="magic", secret=True)
    else:
        prompts.ask(tap, f"{team} drew a joker", question, *ways, job="magic")
