"""What the editor does in one step: from a pack's data to new data, and what goes with that."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from umpire.engine.faults import Keys
from umpire.engine.fields import MAX_NAME, Model
from umpire.engine.refusals import Refusal
from umpire.packs.edits import Data
from umpire.packs.proofreading import Checked, proofread
from umpire.packs.steps import adding, prose, removing, renaming
from umpire.packs.steps.work import Outcome, Work

Path = Annotated[Keys, Field(min_length=1, max_length=12)]
Typed = Annotated[str, Field(max_length=MAX_NAME)]


class Add(Model):
    """Add to a table or a list, or add a part that is left out, such as the cannon."""

    do: Literal["add"] = "add"
    keys: Path
    name: Typed = ""
    """In a table of amounts, the key of what is counted."""
    values: dict[str, JsonValue] = Field(default_factory=dict, max_length=50)
    """Instead of the values that it would start with."""

    def take(self, work: Work) -> None:
        adding.add(work, self.keys, self.name.strip(), self.values)


class Copy(Model):
    do: Literal["copy"] = "copy"
    keys: Path
    name: Typed = ""

    def take(self, work: Work) -> None:
        adding.copy(work, self.keys, self.name.strip())


class Move(Model):
    do: Literal["move"] = "move"
    keys: Path
    to: Annotated[int, Field(ge=1, le=10_000)]
    """Its new place, counted from 1."""

    def take(self, work: Work) -> None:
        adding.move(work, self.keys, self.to)


class Rename(Model):
    do: Literal["rename"] = "rename"
    keys: Path
    name: Typed
    was: Typed = ""
    """The old name, if the thing has its new one already."""
    in_prose: bool = True
    """Whether the old name is changed wherever it is mentioned."""
    but: Annotated[tuple[Path, ...], Field(max_length=5_000)] = ()
    """The texts that are left alone even so."""

    def take(self, work: Work) -> None:
        renaming.rename(work, self.keys, self.name, self.was, self.but if self.in_prose else None)


class Remove(Model):
    do: Literal["remove"] = "remove"
    keys: Path

    def take(self, work: Work) -> None:
        removing.remove(work, self.keys)


class Sections(Model):
    """Give the city's outer wall so many sections."""

    do: Literal["sections"] = "sections"
    count: int

    def take(self, work: Work) -> None:
        if work.outline.sections is None:
            raise Refusal("This game has no wall sections.")
        work.outcome.keys, work.outcome.title = ("areas",), "Change the number of wall sections"
        was = work.outline.sections.number(work.data)
        work.outcome.with_it += work.outline.sections.change(
            work.data, self.count, lambda key: work.is_free(("areas",), key)
        )
        prose.note_counts(work, was, "wall|section|field|militia")


Step = Annotated[Add | Copy | Move | Rename | Remove | Sections, Field(discriminator="do")]


def taken(
    step: Step, model: type[Checked], data: Data, was_used: Callable[[str], bool] = lambda _: False
) -> Outcome:
    """`data` is left as it is. A key that `was_used` is never given to anything new."""
    work = Work(model, data, was_used)
    try:
        with prose.blanks_kept_true(work):
            step.take(work)
    except (LookupError, TypeError, AttributeError):
        # A draft may lack anything, or hold a word where a table belongs.
        if faults := proofread(model, data):
            where = work.before.where(faults[0].keys)
            raise Refusal(f"That cannot be done until the fault at {where} is mended.") from None
        raise
    if isinstance(step, Remove | Sections):
        removing.leave_no_fault(work)
        removing.note_mentions(work)
    return work.outcome
