"""`urr odds`. Each command passes its options on, as a question for the pack's game."""

from typing import Annotated

import typer

from app.console import packs
from app.console.writer import starting_state
from app.games import DEFAULT_EVENT

odds = typer.Typer(name="odds", help="Work out the chances.", no_args_is_help=True)

Event = Annotated[str, typer.Option(help="A shipped pack's name, or a pack's folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON only.")]
TRAITS = "plain, thinks-great, great, loathsome, will-not-start, will-finish, magic"


@odds.command()
def duel(
    a: Annotated[str, typer.Argument(help=f"A character, or a comma list of: {TRAITS}.")],
    b: Annotated[str, typer.Argument(help="The other duellist, in the same way.")],
    event: Event = DEFAULT_EVENT,
    as_json: AsJson = False,
) -> None:
    """The exact chance that a duel comes to blows, and of who then wins."""
    _ask(event, "duel", as_json, a=a, b=b)


@odds.command()
def battle(
    attack: Annotated[str, typer.Option(help="Such as “4 infantry, 1 archers with 2 steps”.")],
    defence: Annotated[str, typer.Option("--defence", "--defense", help="In the same way.")],
    area: Annotated[str, typer.Option(help="Such as field-1 or outer-wall-1.")],
    event: Event = DEFAULT_EVENT,
    as_json: AsJson = False,
) -> None:
    """The chance that an attack takes an area, and each side's losses, if nobody retreats."""
    _ask(event, "battle", as_json, attack=attack, defence=defence, area=area)


@odds.command()
def sway(
    player_dice: Annotated[int, typer.Argument(help="How many dice the player rolls.")],
    gm_dice: Annotated[int, typer.Argument(help="How many the gamemaster rolls.")],
    event: Event = "rulers",
    as_json: AsJson = False,
) -> None:
    """Rulers: the exact chance that a player persuades."""
    _ask(event, "sway", as_json, player_dice=player_dice, gm_dice=gm_dice)


def _ask(event: str, name: str, as_json: bool, **fields: object) -> None:
    from app.features.odds import answer_to, question

    game, pack = packs.read(event)
    answer = answer_to(question(game.id, name, fields), starting_state(game, pack))
    print(answer.model_dump_json() if as_json else "\n".join(answer.in_words()))
