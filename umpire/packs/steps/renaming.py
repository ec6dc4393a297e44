"""Giving a thing another name. Its key stays, so nothing that refers to it is touched."""

from collections.abc import Collection
from typing import get_origin

from umpire.engine.faults import Keys
from umpire.engine.refusals import Refusal
from umpire.packs.briefings import CITY_NAME
from umpire.packs.shapes import bare, field_at, kind_at
from umpire.packs.steps import prose
from umpire.packs.steps.adding import checked_name
from umpire.packs.steps.work import Work


def rename(work: Work, keys: Keys, name: str, was: str, but: Collection[Keys] | None) -> None:
    """With None for `but`, all prose is left alone."""
    work.existing(keys)
    table, is_field = keys[:-1], keys in (("name",), (CITY_NAME,))
    named = keys if is_field else (*keys, "name")
    was = was.strip() or work.at(named).text or work.of(keys)
    name = checked_name(work, keys if is_field else table, name, but=keys)
    work.outcome.title, work.outcome.keys = f"Rename “{was}” to “{name}”", keys
    if field_at(work.model, named):
        work.put(named, name)
    else:
        _rekey(work, keys, name)
    if name == was:
        return
    others = [] if is_field else [work.of(each.keys) for each in work.at(table)]
    kept = [each for each in (*others, name) if was in each]
    search = prose.Search(prose.spellings(was, name), kept)
    for text in list(prose.texts(work)):
        is_a_sibling = not is_field and text.keys[:-2] == table and text.key == "name"
        if text.keys != named and not is_a_sibling:
            work.outcome.mentions += search.mentions(work, text)
            if but is not None and text.keys not in but:
                work.put(text.keys, search.replaced(text))


def _rekey(work: Work, keys: Keys, name: str) -> None:
    """A thing with no name of its own, such as a kind of wall, is shown by its key."""
    table, old = keys[:-1], keys[-1]
    references = work.outline.references_to(table)
    is_a_table = get_origin(bare(kind_at(work.model, table))) is dict
    if not (is_a_table and (references or work.is_keyed_by_name(table))):
        raise Refusal("That has no name to change.")
    thing, index = work.existing(keys), work.at(table).names.index(old)
    if name == work.of(keys):
        return
    work.drop(keys)
    key = name if work.is_keyed_by_name(table) else work.new_key(table, name)
    work.outcome.keys = work.place(table, key, thing, index)
    for reference in references:
        reference.redirect(work.data, {old: key})
