"""Checking that each id in a pack, and each `{blank}` in its prose, refers to what exists."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from umpire.engine.faults import Fault, folded, suggestion
from umpire.packs.briefings import BLANK, NOT_IN_TOML, blanks, in_words
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data, slot, value_at

REWORD = "If it has gone, reword the sentence."
NO_FIGURE = "{} stands for no figure. Insert one afresh, or take it out."
_HALF_A_BLANK = re.compile(
    r"\{[a-z][\w-]*[._][\w.-]++(?![^\s{]*\})|(?<!\S)[a-z][\w-]*+(?:\.[\w-]++)++\}"
)
_TIGHT_HEADING = re.compile(r"^##++\w+", re.MULTILINE)


def is_unknown(name: str, table: Draft) -> bool:
    return bool(name) and not (table.is_hole or name in table or _has_bad_heading(name, table))


def _has_bad_heading(name: str, table: Draft) -> bool:
    """`[Dark Empire]` is one fault, and not one more for each mention of `dark-empire`."""
    return folded(name) in map(folded, filter(_is_misshapen, table.names))


def _is_misshapen(key: str) -> bool:
    return key != key.lower() or bool({" ", "_"} & set(key))


class Reference(NamedTuple):
    """A place in a pack where one thing names another."""

    pattern: str
    """For `Draft.find`. What is there is a name, or a list of names."""
    among: str | tuple[str, ...]
    """The table that should have the name, or several of which any will do."""
    otherwise: str
    """What to do if the thing that is named was removed on purpose."""
    besides: tuple[str, ...] = ()
    """The console's own words that may stand there too."""
    if_gone: Literal["taken out", "takes its holder", "passes on"] = "taken out"
    """What the editor does when the thing is removed. A holder goes once it has no such name left,
    and always if it cannot do without one. A name is passed on to the thing's heir, if any."""

    def uses(self, pack: Draft) -> list[Draft]:
        return [name for found in pack.find(self.pattern) for name in found.as_several]

    @property
    def paths(self) -> tuple[str, ...]:
        return (self.among,) if isinstance(self.among, str) else self.among

    def tables(self, pack: Draft) -> list[Draft]:
        return [pack.at(path) for path in self.paths]

    def choices(self, pack: Draft) -> list[str]:
        return [*self.besides, *(name for table in self.tables(pack) for name in table.names)]

    def redirect(self, data: Data, heirs: Mapping[str, str]) -> list[Draft]:
        """Change these names in place, and give the uses that had one. Amounts are added up."""
        uses = [use for use in self.uses(Draft(data)) if heirs.get(use.text, use.text) != use.text]
        holders = [value_at(data, use.keys[:-1]) for use in uses]
        is_keyed = self.pattern.endswith("<key>")
        amounts = [it.pop(use.key) for it, use in zip(holders, uses, strict=True) if is_keyed]
        for number, (holder, use) in enumerate(zip(holders, uses, strict=True)):
            heir = heirs[use.text]
            if is_keyed:
                holder[heir] = holder.get(heir, 0) + amounts[number]
            else:
                holder[slot(holder, use.key)] = heir
        for holder in holders:
            if isinstance(holder, list):
                holder[:] = dict.fromkeys(holder)
        return uses

    def faults(self, pack: Draft) -> Iterator[Fault]:
        tables, choices = self.tables(pack), self.choices(pack)
        known = set(choices)
        for named in self.uses(pack):
            name = named.text
            if name in known or not all(is_unknown(name, table) for table in tables):
                continue
            # A table's misshapen key has a fault of its own.
            if not (self.pattern.endswith("<key>") and _is_misshapen(name)):
                yield named.fault(
                    typed=f"names “{name}”, which is not in the pack. "
                    f"{suggestion(name, choices)} If it has gone, {self.otherwise}.",
                    shown="This is no longer in the event. Choose another, or take it out.",
                )


def faults_of_prose(pack: Draft, teams: Draft) -> Iterator[Fault]:
    for briefing in pack["briefings"]:
        if not is_unknown(briefing.key, teams):
            yield from faults_of_blanks(briefing, pack)
        else:
            yield briefing.fault(
                typed=f"is a briefing for “{briefing.key[:40]}”, which is not a team. "
                f"{suggestion(briefing.key, teams.names)} If the team has gone, delete the file.",
                shown="is the briefing of a team that has gone. Remove it.",
            )
    yield from faults_of_blanks(pack["guide"], pack)


def faults_of_blanks(prose: Draft, pack: Draft) -> Iterator[Fault]:
    for blank in dict.fromkeys(blanks(prose.text)):
        if fix := _fix_for(blank, pack):
            yield prose.fault(
                typed=f"has the blank {{{blank[:200]}}}, which {fix}",
                shown=NO_FIGURE.format(f"{{{blank[:200]}}}"),
                quote=f"{{{blank}}}",
            )
    for half in dict.fromkeys(_HALF_A_BLANK.findall(BLANK.sub("", prose.text))):
        yield prose.fault(f"has “{half[:200]}”, which lacks its other brace. Add it.", quote=half)
    for heading in dict.fromkeys(_TIGHT_HEADING.findall(prose.text)):
        words = f"has “{heading[:40]}”, which would print as typed. Put a space after the last #."
        yield prose.fault(words, quote=heading)


def misplaced_blanks(text: Draft) -> Iterator[Fault]:
    """A blank in a text that is never filled in would be shown with its braces."""
    for blank in dict.fromkeys(blanks(text.text)):
        yield text.fault(
            f"has the blank {{{blank[:200]}}}, which is not filled here. Write the figure itself."
        )


def _fix_for(blank: str, found: Draft) -> str | None:
    for key in blank.split("."):
        if found.is_hole:
            return None
        if key not in found or (key in NOT_IN_TOML and not found.keys):
            if _has_bad_heading(key, found):
                return None
            names = [name for name in found.names if found.keys or name not in NOT_IN_TOML]
            where = f"“{'.'.join(found.keys)}”" if found.keys else "the pack"
            choice = f"{suggestion(key, names)} " if names else ""
            return f"names no figure: {where} has no “{key[:40]}”. {choice}{REWORD}"
        found = found[key]
        if found.value is None:
            return f"names no figure: the pack leaves out “{'.'.join(found.keys)}”. {REWORD}"
    if found.is_hole or in_words(found.value) is not None:
        return None
    if keys := [name for name in found.names if name != "standing"]:
        return f"names more than one figure. Add a key to it, as in {{{blank}.{keys[0]}}}."
    return "names no figure: that key holds no number or name. Reword the sentence."
