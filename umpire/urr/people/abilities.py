"""What one role can do, in the words of its own sheet and of its player's page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from umpire.text.words import counted, listed
from umpire.urr.magic import casters
from umpire.urr.pack import Pack
from umpire.urr.pack.terms import Power
from umpire.urr.people import characters, powers
from umpire.urr.state.people import Character


@dataclass(frozen=True, slots=True)
class Ability:
    name: str
    means: str


def _command(pack: Pack, role: str) -> str:
    teams = pack.teams.values()
    lots = [lot for team in teams for lot in team.troops if lot.commander == role]
    parties = (party for team in teams for party in team.named_parties if party.commander == role)
    unnamed: Counter[str] = Counter()
    for lot in lots:
        unnamed[pack.unit_types[lot.type].name.lower()] += 0 if lot.name else lot.count
    units = (f"{counted(count, 'unit')} of {kind}" for kind, count in unnamed.items() if count)
    return listed([*(lot.name for lot in lots if lot.name), *units, *(p.name for p in parties)])


def of(pack: Pack, role: Character) -> Iterator[Ability]:
    dice = counted(pack.duels.dice_per_switch, "die", "dice")
    meanings: dict[Power, str] = {
        "magic": "If swords are drawn on you, nobody rolls. Tell the umpire how you get away.",
        "loathsome": f"Your opponent rolls {dice} fewer to find the nerve for a fight.",
        "great": f"In a duel you roll {dice} more, and keep the best.",
        "named": "You can declare that the first blow will not be yours. If they attack all the "
        f"same, swear to finish it, and roll {dice} more.",
        "guard": "With them at your side, you survive a lost duel, or a riot.",
    }
    presets = {characters.POWERS[power]: meanings[power] for power in role.powers}
    for power in powers.of(pack, role.id).values():
        # A power that is also a preset for duels is listed once.
        in_a_duel = presets.pop(f"The {power.name.removeprefix('The ')}", "")
        yield Ability(power.name, f"{powers.what_it_does(pack, power)} {in_a_duel}".strip())
    yield from (Ability(name, means) for name, means in presets.items())
    if any(not spell.private for spell in casters.spells_of_role(pack, role.id).values()):
        yield Ability("Rituals", "You cast your team’s spells, at the magic umpire’s table.")
    if troops := _command(pack, role.id):
        yield Ability("Your command", f"{troops}.")
