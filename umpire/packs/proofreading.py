"""Finding every fault of a pack at once, where pydantic would stop at the first layer.

Misspelt keys are put right, then each value is checked by its model, and then the pack's own checks
run on whatever could be read.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar, Self, get_args, get_origin

from pydantic import (
    BaseModel,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from umpire.engine.faults import MOST_FAULTS, Fault, FaultsFound, Keys, nearest, suggestion
from umpire.engine.fields import AS_STORED, Model
from umpire.engine.refusals import cause
from umpire.packs.drafts import HOLE, Draft
from umpire.packs.edits import keys_from
from umpire.packs.outline import Outline
from umpire.packs.shapes import bare, is_model
from umpire.text.words import counted

_NUMBER = "Write it in digits, with no quotes."
_TABLE = "must be a table of keys: under a [heading], or as { key = value }."
_DATE = "must be a date, written like 2027-03-06."
_WORDS = {
    "missing": "is missing. Add it, as in the shipped pack.",
    "int_type": "must be a whole number. Write it in digits, with no quotes or points.",
    "float_type": f"must be a number. {_NUMBER}",
    "finite_number": f"must be a number. {_NUMBER}",
    "string_type": 'must be text. Put it between straight quotes, "like this".',
    "bool_parsing": "must be true or false.",
    "tuple_type": "must be a list. Put it between square brackets, [like, this].",
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "date_type": _DATE,
    "date_from_datetime_parsing": _DATE,
    "date_from_datetime_inexact": _DATE,
}


_NOT_KNOWN = "is not something that this console knows. Remove it."
_CHOOSE = "must be one of those on offer. Choose one."
_SHOWN = {
    "missing": "cannot be left empty.",
    "int_type": "must be a whole number.",
    **dict.fromkeys(("float_type", "finite_number"), "must be a number."),
    **{kind: "must be a date." for kind, words in _WORDS.items() if words == _DATE},
}


class Checked(Model):
    """The base of a whole pack. Rules that relate one value to another are its `checks`."""

    outline: ClassVar[Outline]

    @classmethod
    def checks(cls, pack: Draft) -> Iterator[Fault]:
        yield from ()

    @model_validator(mode="wrap")
    @classmethod
    def _passes_its_checks(
        cls, given: object, read: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        """It runs once on reading, and not again for each event that carries the pack."""
        pack = read(given)
        if pack is given or info.context == AS_STORED:
            return pack
        if faults := list(islice(cls.checks(Draft(pack)), MOST_FAULTS)):
            raise FaultsFound(faults)
        return pack


def proofread(model: type[Model], data: Mapping[str, object]) -> list[Fault]:
    """The data may have holes already, such as a file that could not be read."""
    faults: list[Fault] = []
    draft = _respelt(model, dict(data), (), faults)
    try:
        model.model_validate(draft)
    except ValidationError as error:
        if isinstance(raised := error.errors()[0].get("ctx", {}).get("error"), FaultsFound):
            return [*faults, *raised.faults]  # Every value is sound, so the checks have run.
        meant = filter(None, (_of_the_form_given(details, draft) for details in error.errors()))
        errors = [details for details in meant if not _follows_on(details)]
        faults += [_fault(details) for details in errors]
        for details in errors:
            _make_hole(draft, details)
    if issubclass(model, Checked):
        faults += islice(model.checks(Draft(draft)), MOST_FAULTS)
    return faults


def is_table(kind: object) -> bool:
    kind = bare(kind)
    return get_origin(kind) is dict or is_model(kind)


def _respelt(kind: Any, value: Any, keys: Keys, faults: list[Fault]) -> Any:
    """A copy in which each model's table has exactly that model's keys."""
    kind = bare(kind)
    if isinstance(value, list) and get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return [_respelt(item, each, (*keys, str(n)), faults) for n, each in enumerate(value, 1)]
    if not isinstance(value, dict) or not is_table(kind):
        return list(value) if isinstance(value, list) else value  # An item may become a hole.
    if get_origin(kind) is dict:
        entry = get_args(kind)[1]
        return {key: _respelt(entry, each, (*keys, key), faults) for key, each in value.items()}
    return _respelt_table(kind, value, keys, faults)


def _respelt_table(
    model: type[BaseModel], given: dict[str, Any], keys: Keys, faults: list[Fault]
) -> dict[str, Any]:
    fields = model.model_fields
    table = {key: value for key, value in given.items() if key in fields}
    puzzled = False
    for key in [key for key in given if key not in fields]:
        free = [name for name in fields if name not in table]
        if len(faults) < MOST_FAULTS and (meant := nearest(key, free)):
            table[meant] = given[key]
            fix = f"Did you mean “{meant}”?"
        else:
            puzzled = True
            fix = f"Remove it, or use one of these: {', '.join(free)}." if free else "Remove it."
        faults.append(Fault((*keys, key), f"is not known here. {fix}", shown=_NOT_KNOWN))
    for key, field in fields.items():
        if key in table:
            table[key] = _respelt(field.annotation, table[key], (*keys, key), faults)
        elif not field.is_required():
            # A key that could not be placed may have been meant for this one.
            table[key] = HOLE if puzzled else field.get_default(call_default_factory=True)
    return table


def _of_the_form_given(details: ErrorDetails, draft: object) -> ErrorDetails | None:
    """A key that takes a name or a list fails as both, and pydantic adds each form to the path."""
    found, loc = Draft(draft), details["loc"]
    for depth, step in enumerate(loc):
        if isinstance(step, str) and _names_a_form(step, found.value):
            if ("tuple[" in step) != isinstance(found.value, list):
                return None
            return {**details, "loc": (*loc[:depth], *loc[depth + 1 :])}
        found = found[keys_from([step])[0]]
    return details


def _names_a_form(step: str, given: object) -> bool:
    """A form is written like a type, with brackets. Only a table has steps of any other kind."""
    could_be_a_key = isinstance(given, dict) and (step in given or "[" not in step)
    return step != "[key]" and not could_be_a_key


def _follows_on(details: ErrorDetails) -> bool:
    given, context = details["input"], details.get("ctx", {})
    # Pydantic counts only the sound items of a list.
    long_enough = details["type"] == "too_short" and len(given) >= context["min_length"]
    return given is HOLE or long_enough


def _fault(details: ErrorDetails) -> Fault:
    keys = keys_from(details["loc"])
    words = _WORDS.get(details["type"]) or f"{cause(details)}."
    if details["type"] in ("too_short", "too_long"):
        words = f"{cause(details)}, and has {counted(len(details['input']), 'entry', 'entries')}."
    if details["type"] == "literal_error" and isinstance(given := details["input"], str):
        choices = details["ctx"]["expected"].split("'")[1::2]
        words = f"cannot be “{given[:40]}”. {suggestion(given, choices)}"
    return Fault(tuple(key for key in keys if key != "[key]"), words, shown=_shown(details, words))


def _shown(details: ErrorDetails, words: str) -> str:
    """A form has no quotes or brackets to get wrong, and offers only what can be chosen."""
    kind = details["type"]
    if kind == "literal_error" or "a key of small letters" in words:
        return _CHOOSE
    return _SHOWN.get(kind) or ("cannot be read. Enter it again." if kind in _WORDS else words)


def _make_hole(draft: Any, details: ErrorDetails) -> None:
    """A table under a badly formed key is still worth checking, and so is a short one."""
    short = details["type"] == "too_short" and details["input"]
    if not details["loc"] or details["loc"][-1] == "[key]" or short:
        return
    *outer, last = details["loc"]
    for key in keys_from(outer):
        draft = Draft(draft)[key].value
    if isinstance(draft, dict) or (isinstance(draft, list) and int(last) < len(draft)):
        draft[last] = HOLE  # type: ignore[index]
