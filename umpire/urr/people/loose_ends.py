"""All that hung on a character who has died."""

from collections.abc import Iterator

from umpire.urr.diplomacy import agreements, whereabouts
from umpire.urr.raiding import missions
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES
from umpire.urr.state.people import Character


def loose_ends(state: State, dead: Character) -> Iterator[str]:
    yield from _commands(state, dead.id)
    yield from _magic(state, dead)
    for agreement in state.agreements.values():
        if dead.id in agreement.signed_by and not agreement.ended:
            # This is shown on the game screen while the player stands there, so it holds no secret.
            which = "a secret agreement" if agreement.secret else agreements.title(state, agreement)
            yield f"Signed {which} in turn {agreement.turn}."
    if errand := whereabouts.errand(state, dead.id):
        yield f"Was {errand}."
    if any(raid.target == f"person/{dead.id}" for raid in missions.waiting(state)):
        yield "Is the target of a mission that is still to be rolled."
    if any(d.stage != "over" and dead.id in d.characters.values() for d in state.duels.values()):
        yield "Is in a duel that is not over."


def _commands(state: State, dead: str) -> Iterator[str]:
    for stack in state.stacks.values():
        if stack.officer == dead and not stack.spent:
            yield f"Commanded token {stack.token} at {state.area_name(stack.area)}."
    for fight in state.fights.values():
        for side in SIDES:
            if fight.force(side).officer == dead:
                yield f"Commanded the {side} at table {fight.table}."


def _magic(state: State, dead: Character) -> Iterator[str]:
    for each in state.effects.values():
        if each.effect.caster == dead.id:
            yield f"Cast “{each.effect.name}”, which is still in force."
    role = state.pack.roles.get(dead.id)
    if role and role.leads_rituals:
        waiting = ", and one is waiting in the queue" * (dead.team in state.magic_queue)
        yield f"Led the rituals of {state.team_name(dead.team)}{waiting}."
