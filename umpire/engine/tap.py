"""Commands, events, and the tap in which the one becomes the other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar, cast

from umpire.engine.fields import Model, Text
from umpire.engine.ledger import Movement
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Forbidden, Refusal, Remedy
from umpire.engine.stations import GAME_UMPIRE, UMPIRES, Role, Station

S = TypeVar("S")
T = TypeVar("T")

Die = Callable[[], int]

OBJECTIONS = "objections"
"""The key under which an entry's choices list the ids of the objections that it passed."""
ID_NUMBER = "id"
"""The key under which they give the number that its ids are made from, if that is not its own."""


class Event(Model, Generic[S]):
    """A fact. It holds a change and never a running total, so that an earlier one can be undone."""

    tag: ClassVar[str]
    """Its name in the journal, which never changes."""

    def apply(self, state: S) -> S:
        return state

    def premise(self, state: S) -> object:
        """Whatever `apply` reads from the state in order to decide what it does.

        If an undo would change it, this event's entry is a dependent.
        """
        return None

    def tell(self, state: S) -> Iterable[Line]:
        """Its lines in the log, given the state just before it."""
        return ()

    def movements(self) -> Iterable[Movement]:
        """What it adds to the statements."""
        return ()

    def caution(self, state: S) -> str | None:
        """Why an undo of it must be confirmed first, given the state without it."""
        return None

    def taken_back(self, tap: Tap[S]) -> None:
        """Emit whatever must happen once it is undone."""


class Command(Model, Generic[S]):
    """Something that a station asks for. Its docstring is the help on its form."""

    tag: ClassVar[str]
    """Its `type` in the API."""
    label: ClassVar[str]
    stations: ClassVar[frozenset[Role]]
    topic: ClassVar[str | None] = None
    """The heading that its generic form is listed under. None if only drawn screens send it."""
    undoable: ClassVar[bool] = True
    replayed_on_undo: ClassVar[bool] = True
    """Whether undoing an earlier entry must decide this one again. The clock's commands say no."""
    lapses: ClassVar[bool] = False
    """Whether a player's undo retracts it without asking, when it depends on the target.

    This is for an umpire's answer to a secret prompt, of which the player must not learn.
    """
    opens_a_turn: ClassVar[bool] = False
    """Whether the log lists it under the turn that it leads to, and not the one that it ends."""
    can_wait: ClassVar[bool] = True
    """Whether a screen that is cut off may keep it, and send it later."""

    override: Text | None = None

    @classmethod
    def is_used(cls, state: S) -> bool:
        """Whether the game's pack has any use for it. If not, its form is not listed."""
        return True

    def permit(self, state: S, station: Station) -> None:
        """Raise `Forbidden` if the station has the right role, but this is not its business."""

    def past_turn(self, tap: Tap[S]) -> int | None:
        """The turn in which it happened, if that has ended. It may raise a `Refusal`."""
        return None

    def decide(self, tap: Tap[S]) -> None:
        """Emit events, or raise a `Refusal`."""

    def follow_ups(self, state: S) -> Iterable[Command[S]]:
        """What comes of it straight away, each as an entry of its own that can be undone alone."""
        return ()

    def at_table(self) -> int | None:
        """The table on whose screen this is offered for undoing."""
        return None

    def as_request(self) -> dict[str, Any]:
        return {"type": self.tag, **self.model_dump(mode="json", by_alias=True, exclude_none=True)}


@dataclass(frozen=True, slots=True)
class Objection:
    sentence: str
    passed_by: frozenset[Role]
    reason: str
    remedies: tuple[Remedy, ...]
    rule: str | None
    about: Sequence[object]

    def ids(self, tag: str) -> list[str]:
        rule = self.rule or tag
        return [f"{rule}:{subject}" for subject in self.about] or [rule]


@dataclass
class Tap(Generic[S]):
    """One entry in the making. Each event is applied as it is emitted, so `state` is current."""

    state: S
    station: Station
    seq: int
    now: datetime
    die: Die
    choices: dict[str, Any] = field(default_factory=dict)
    replaying: bool = False
    """Whether an undo is deciding it again. A rule that is only about taking turns then yields."""
    for_turn: int | None = None
    """The turn in which the command being decided happened, if that has ended."""
    events: list[Event[S]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    _objections: list[Objection] = field(default_factory=list)
    _commands_run: int = 0
    _has_revealed: bool = False

    def __post_init__(self) -> None:
        self.first_state = self.state
        """What the station was looking at when it tapped."""

    @property
    def time(self) -> float:
        return self.now.timestamp()

    @property
    def new_id(self) -> str:
        """An id for what this command creates: the same whenever it is decided again."""
        number = self.choices.get(ID_NUMBER, self.seq)
        return f"{number}.{self._commands_run}" if self._commands_run else str(number)

    def id_for(self, kind: type[Event[S]]) -> str:
        """Like `new_id`, for a kind of event that one command may emit several of."""
        earlier = sum(isinstance(event, kind) for event in self.events)
        return f"{self.new_id}-{earlier}" if earlier else self.new_id

    def emit(self, event: Event[S]) -> None:
        self.lines.extend(event.tell(self.state))
        self.events.append(event)
        self.state = event.apply(self.state)

    def choose(self, what: str, choice: Callable[[], T]) -> T:
        """Make a choice for the umpire and record it, so that a replay makes the same one.

        The choice must be plain JSON.
        """
        key = f"{self._commands_run}:{what}"
        if key not in self.choices:
            self.choices[key] = choice()
        return cast(T, self.choices[key])

    def roll(self, roller: str) -> int:
        self.reveal()
        return self.choose(f"die:{roller}", self.die)

    def reveal(self) -> None:
        """This command shows its station something new, such as a die or a face-down stack.

        A player's batch must end with it. Otherwise a later command's refusal could tell them what
        it showed, with nothing entered in the log.
        """
        self._has_revealed = True

    def object(
        self, sentence: str, *remedies: Remedy, rule: str | None = None, about: Sequence[Any] = ()
    ) -> None:
        """A rule of procedure is in the way. Only the game umpire can pass it.

        `rule` is its id, by default the command's tag. An override passes it only for each thing
        that it is `about`, so an undo that turns it against another unit finds it not passed.
        """
        self._objections.append(Objection(sentence, GAME_UMPIRE, "So ruled", remedies, rule, about))

    def warn(
        self,
        sentence: str,
        reason: str,
        *remedies: Remedy,
        rule: str | None = None,
        about: Sequence[Any] = (),
    ) -> None:
        """A rule of ground, reach or timing is in the way. Any umpire can pass it."""
        self._objections.append(Objection(sentence, UMPIRES, reason, remedies, rule, about))

    def run(self, command: Command[S]) -> None:
        if self._has_revealed and not (self.station.sees_all or self.replaying):
            raise Refusal(
                f"Send “{command.label}” by itself. A batch ends with the command that rolls the "
                "console’s dice, opens a stack or a box, or begins a duel."
            )
        command.permit(self.state, self.station)
        self.for_turn = command.past_turn(self)
        command.decide(self)
        if self._objections:
            self._hear_objections(command)
        self._commands_run += 1

    def _hear_objections(self, command: Command[S]) -> None:
        """All are heard together, so that one override never passes a rule that nobody saw."""
        objections, self._objections = self._objections, []
        ids = [f"{self._commands_run}:{it}" for each in objections for it in each.ids(command.tag)]
        self.choices[OBJECTIONS] = [*self.choices.get(OBJECTIONS, ()), *ids]
        if self.replaying:
            return  # The undo judges whether they were passed.
        override = command.override
        sentences = " ".join(objection.sentence for objection in objections)
        passed_by = UMPIRES.intersection(*(objection.passed_by for objection in objections))
        remedies = [remedy for objection in objections for remedy in objection.remedies]
        if self.station.role not in passed_by:
            whom = "An umpire" if "umpire" in passed_by else f"Only the {self.station.chief}"
            refusal = Refusal if override is None else Forbidden
            raise refusal(f"{sentences} {whom} can override this.", remedies=remedies)
        if override is None:
            raise Refusal(sentences, override=objections[0].reason, remedies=remedies)
        self.choose("passed", lambda: [each.sentence for each in objections])  # For the report.
        self.lines.append(private(f"Overridden by a ruling: “{override}”"))
        # A warning may name units that are face down.
        self.lines.append(private(sentences, weight="covered"))
