"""Who knows which spell, and who leads its ritual."""

from umpire.engine.refusals import Refusal
from umpire.text.words import listed
from umpire.urr.base import Tap
from umpire.urr.magic import conditions
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell
from umpire.urr.people.characters import why_held_up
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.time import dating


def spells_of_team(pack: Pack, team: str) -> dict[str, Spell]:
    """Those that the whole team reads, as it reads them."""
    return {k: as_read(s) for k, s in pack.spells.items() if s.team == team and not s.private}


def spells_of_role(pack: Pack, role: str) -> dict[str, Spell]:
    """Those that one role casts, private or not, as its player reads them."""
    return {k: as_read(s) for k, s in pack.spells.items() if role in leaders(pack, s)}


def as_read(spell: Spell) -> Spell:
    """A player is not warned of what a joker would do instead."""
    hidden = {"after_a_joker"}
    marks = spell.standing
    standing = marks if isinstance(marks, str) else {k: marks[k] for k in marks if k not in hidden}
    return spell.model_copy(update={"standing": standing, **dict.fromkeys(hidden)})


def leaders(pack: Pack, spell: Spell) -> list[str]:
    """The roles that lead it: its `casters`, or else whoever leads the team's rituals."""
    usual = (k for k, role in pack.roles.items() if role.leads_rituals and role.team == spell.team)
    return list(spell.casters or usual)


def _likeliest(state: State, spell: Spell) -> str | None:
    """One who is free. Failing that, a spell with `casters` still needs one of them."""
    keys = spell.casters or [key for key, role in state.pack.roles.items() if role.leads_rituals]
    known = (state.characters[key] for key in keys)
    living = [c for c in known if c.status == "playing" and c.team == spell.team]
    free = [
        c
        for c in living
        if not (why_held_up(state, c) or conditions.barring(state, c.id, "rituals"))
    ]
    return next((c.id for c in free or (living if spell.casters else ())), None)


def choose(tap: Tap, spell: Spell, named: str | None) -> str | None:
    """The caster, with whatever stands in their way put to the umpire."""
    key = named or tap.choose("caster", lambda: _likeliest(tap.state, spell))
    if key and (named or spell.casters):
        _check(tap, spell, dating.then(tap).playing(key))
    elif spell.casters:
        sentence = f"Nobody who can cast “{spell.name}” is in play."
        tap.warn(sentence, "Another has learnt it", rule="no_caster")
    return key


def _check(tap: Tap, spell: Spell, caster: Character) -> None:
    state = tap.state
    if caster.team != spell.team:
        raise Refusal(f"Only a character of {state.team_name(spell.team)} can cast that.")
    if spell.casters and caster.id not in spell.casters:
        names = listed((state.characters[key].name for key in spell.casters), "or")
        sentence = f"Only {names} can cast “{spell.name}”."
        tap.warn(sentence, "They have learnt it", rule="not_their_spell", about=[caster.id])
    if why := why_held_up(state, caster):
        tap.warn(f"{caster.name} {why}.", "They found a way", rule=why.rule, about=[caster.id])
    if barred := conditions.why_barred(dating.then(tap), caster, "rituals"):
        tap.warn(barred, "They found a way", rule=barred.rule, about=[caster.id])
