"""The duels, the dead and their successors, and who played whom. All of it is secret."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from printables.report.publishing import LEFT_OUT
from printables.report.tables import Table, table
from printables.report.urr import wording
from printables.report.urr.history import History, Moment
from umpire.engine.cast import UMPIRES_TEAM
from umpire.text.words import listed
from umpire.urr.people import characters, duel_dice, seating
from umpire.urr.people.characters import FateJudged, FateMet
from umpire.urr.people.duels import DuelEnded, VerdictGiven
from umpire.urr.people.recasts import PlayerRecast
from umpire.urr.state.people import Character, Duellist, DuelRoll


@dataclass(frozen=True, slots=True)
class Death:
    person: Character
    turn: int
    how: str
    player: str | None
    successor: Character | None


@dataclass(frozen=True, slots=True)
class Duel:
    turn: int
    people: Mapping[Duellist, Character]
    rolls: Sequence[DuelRoll]
    outcome: str


def victor(moment: Moment) -> str | None:
    """Who won the duel in which this fate was met, if the console saw it fought."""
    for event in moment.entry.events:
        if isinstance(event, DuelEnded) and (duel := moment.before.duels[event.duel]).loser:
            return duel.characters[duel_dice.OPPONENT[duel.loser]]
    return None


def deaths(history: History) -> list[Death]:
    heirs = {
        recast.character: moment.after.characters[recast.role]
        for recast, moment in history.game.each(PlayerRecast)
        if recast.role
    }

    def described(death: FateMet, moment: Moment) -> Death:
        how = f"Died {characters.CAUSES[death.cause]}"
        if slayer := victor(moment):
            how += f" with {wording.people(moment.after, [slayer])}"
        player = history.options.names and seating.player_of(moment.before, death.character)
        dead, turn = moment.after.characters[death.character], moment.after.turn.number
        return Death(dead, turn, how, player.name if player else None, heirs.get(dead.id))

    fates = history.game.each(FateMet)
    return [described(fate, moment) for fate, moment in fates if fate.fate == "dead"]


def duels(history: History) -> list[Duel]:
    def described(end: DuelEnded, moment: Moment) -> Duel:
        duel = moment.after.duels[end.duel]
        people = {side: moment.after.characters[key] for side, key in duel.characters.items()}
        fates = (event for event in moment.entry.events if isinstance(event, FateJudged))
        dead = {fate.character for fate in fates if fate.fate == "dead"}
        outcome, loser = end.outcome, duel.loser or "a"
        # The stored verdict goes on to tell the player where to get a new role.
        if isinstance(end, VerdictGiven) and duel.characters[loser] in dead and outcome != LEFT_OUT:
            outcome = f"{people[loser].name} dies."
        return Duel(moment.after.turn.number, people, duel.rolls, outcome)

    return [described(end, moment) for end, moment in history.game.each(DuelEnded)]


def cast(history: History) -> dict[str, list[tuple[str, str]]]:
    """By the name of the team that they ended in: each player, and the roles that they played."""
    state = history.now
    found: dict[str, list[tuple[str, str]]] = {}
    for player in state.players.values() if history.options.names else ():
        roles = [state.characters[key] for key in player.past if key in state.characters]
        roles += [state.characters[player.role]] if player.role else []
        played = [role for role in roles if role.death or role.id == player.role]
        if played:
            names = ", then ".join(dict.fromkeys(role.name for role in played))
            found.setdefault(state.team_name(played[-1].team), []).append((player.name, names))
        elif player.team == UMPIRES_TEAM:
            found.setdefault("Umpires", []).append((player.name, ""))
    return found


def tables(history: History) -> Iterator[tuple[str, Table]]:
    def named(person: Character | None) -> tuple[str | None, str | None]:
        return (person.name, history.now.team_name(person.team)) if person else (None, None)

    def duellist(duel: Duel, side: Duellist) -> Sequence[object]:
        rolls = (f"{roll.stage} {listed(roll.dice[side]) or 'none'}" for roll in duel.rolls)
        return *named(duel.people[side]), "; ".join(rolls)

    died = deaths(history)
    dead = ((it.turn, *named(it.person), it.how, it.player, *named(it.successor)) for it in died)
    headings = "Turn", "Character", "Team", "How", "Player", "Successor", "Successor’s team"
    yield "dead", table(headings, dead)
    fought = ((q.turn, *duellist(q, "a"), *duellist(q, "b"), q.outcome) for q in duels(history))
    sides = "First", "First’s team", "First’s dice", "Second", "Second’s team", "Second’s dice"
    yield "duels", table(["Turn", *sides, "Outcome"], fought)
    players = ((name, team, roles) for team, its in cast(history).items() for name, roles in its)
    yield "players", table(["Player", "Team", "Roles"], players)
