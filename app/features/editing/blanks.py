"""A pack holds `{teams.elves.gold}`, and its text box shows and takes `{Elves: Gold}`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property

from app.features.editing.nodes import Node
from app.features.editing.shapes import HOLDERS
from umpire.engine.faults import Fault, Keys
from umpire.packs.briefings import BLANK, NOT_IN_TOML
from umpire.packs.drafts import Draft
from umpire.packs.edits import Change, Data, value_at
from umpire.packs.outline import Outline
from umpire.packs.references import NO_FIGURE

_BRACED = re.compile(r"\{([^{}\n]{1,1000})\}")
_HALF_A_NAME = re.compile(r"\{\w[^{}\n:]{0,100}: \w+|\b\w{1,40}: [^{}\n:]{1,100}\}")


class Blanks:
    """For one state of the draft."""

    def __init__(self, pack: Node, typed: Mapping[Keys, str]) -> None:
        """`typed` has each box's last text, so that no box is respelt under its writer's hands."""
        self._pack, self._typed = pack, typed
        self._tables: dict[Keys, dict[str, Node]] = {}

    def in_the_box(self, prose: Node) -> str | None:
        if prose.value is None:
            return None
        typed = self._typed.get(prose.keys)
        return typed if typed and self.keyed(typed) == prose.value else self.named(prose.value)

    def as_in_the_box(self, fault: str, prose: Node) -> str:
        """With each blank that it quotes spelt as the box has it."""
        spelt = {self.keyed(it): it for it in self.in_text(self.in_the_box(prose) or "")}
        return BLANK.sub(lambda blank: spelt.get(blank[0], blank[0]), fault)

    def stored(self, change: Change) -> Change:
        """With keys for the names that its box sent."""
        old, new = (self.keyed(v) if isinstance(v, str) else v for v in (change.old, change.new))
        prose = self._pack.nearest(change.keys)
        if prose.keys == change.keys and change.old in (prose.given, self.in_the_box(prose)):
            old = prose.given
        return change.model_copy(update={"old": old, "new": new})

    def named(self, text: str) -> str:
        """A blank that leads nowhere stays as it is."""

        def name(blank: re.Match[str]) -> str:
            node = self._by_key(blank[1])
            return self.of(node) if node else blank[0]

        return BLANK.sub(name, text)

    def keyed(self, text: str) -> str:
        """A name that leads nowhere stays as it is, for `unknown_names` to report."""

        def key(braced: re.Match[str]) -> str:
            node = None if self._by_key(braced[1]) else self._by_name(braced[1])
            return f"{{{node.at}}}" if node and BLANK.fullmatch(f"{{{node.at}}}") else braced[0]

        return _BRACED.sub(key, text)

    def in_text(self, text: str) -> dict[str, Node | None]:
        """By what stands in braces, the figure that it stands for, if any."""
        found = _BRACED.finditer(text)
        nodes = {it[0]: self._by_key(it[1].strip()) or self._by_name(it[1]) for it in found}
        return {blank: it if it and _is_a_figure(it) else None for blank, it in nodes.items()}

    def of(self, figure: Node) -> str:
        """Without “Teams” before “Elves”, unless something else is called “Elves” too."""
        names = [self._name(step) for step in figure.lineage]
        thing = self._unique_things.get(_folded(names[1])) if len(names) > 2 else None
        return f"{{{': '.join(names[1:] if thing and thing.keys == figure.keys[:2] else names)}}}"

    def _by_key(self, path: str) -> Node | None:
        node = self._pack.nearest(tuple(path.split(".")))
        return node if node.keys and node.at == path and node.keys[0] not in NOT_IN_TOML else None

    def _by_name(self, name: str) -> Node | None:
        first, *rest = map(_folded, name.split(":"))
        node = self._table(self._pack).get(first) or self._unique_things.get(first)
        for step in rest:
            node = node and self._table(node).get(step)
        return node

    def _name(self, node: Node) -> str:
        assert node.parent
        name = next(name for name, it in self._table(node.parent).items() if it.key == node.key)
        label = _label(node)
        return label + name.removeprefix(_folded(label))

    def _table(self, holder: Node) -> dict[str, Node]:
        """By folded name. The second of two with one name is “Archers (2)”."""
        if holder.keys not in self._tables:
            table: dict[str, Node] = {}
            for child in holder.children:
                name = plain = _folded(_label(child))
                number = 1
                while name in table:
                    name = f"{plain} ({(number := number + 1)})"
                if child.keys[0] not in NOT_IN_TOML:
                    table[name] = child
            self._tables[holder.keys] = table
        return self._tables[holder.keys]

    @cached_property
    def _unique_things(self) -> dict[str, Node]:
        top = self._table(self._pack)
        lists = (it for it in top.values() if it.kind == "things")
        things = [entry for it in lists for entry in self._table(it).items()]
        uses = Counter([*top, *(name for name, _ in things)])
        return {name: thing for name, thing in things if uses[name] == 1}


def _is_a_figure(node: Node) -> bool:
    return node.kind not in (*HOLDERS, "several", "flag") and node.value is not None


def _label(node: Node) -> str:
    if node.parent and node.parent.kind == "list" and node.kind != "group":
        return node.key
    return " ".join(re.sub(r"[{}:]", " ", node.label).split()) or node.key


def _folded(name: str) -> str:
    return " ".join(name.replace("’", "'").split()).casefold()


def unknown_names(outline: Outline, saved: Data, data: Data) -> Iterator[Fault]:
    """The checker takes other braces for plain text, so those that are saved already may stay."""
    for pattern in outline.with_blanks:
        for prose in Draft(data).find(pattern):
            before, text = str(value_at(saved, prose.keys)), BLANK.sub("\n", prose.text)
            for braced in dict.fromkeys(it[0] for it in _BRACED.finditer(text)):
                if braced not in before:
                    yield prose.fault(NO_FIGURE.format(braced))
            for half in dict.fromkeys(_HALF_A_NAME.findall(_BRACED.sub("\n", text))):
                if half not in before:
                    yield prose.fault(f"has “{half}”, which lacks its other brace. Add it.")
