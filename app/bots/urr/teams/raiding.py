"""A mission for each raiding party: to guard its team's own, or to raid the other side."""

from app.bots.urr.teams.bot import TeamBot

PLANS = {
    "treasury": (
        "They come as tax inspectors, with a very convincing stamp.",
        "In by the drains, out by the front door.",
        "One picks a quarrel with the sentry while the rest pick the lock.",
    ),
    "stores": (
        "They deliver a cartload of empty barrels, and leave with full ones.",
        "Rat-catchers, who have brought their own rats.",
        "Over the roofs on a moonless night, with sacks.",
    ),
    "engine": (
        "They creep out before dawn with saws and a pot of glue.",
        "Dressed as carpenters, they take away the pegs for inspection.",
        "A goat is tied to the ropes, and left to its supper.",
    ),
    "landmark": (
        "They come as pilgrims, with crowbars under their robes.",
        "A guided tour, from which three visitors do not return.",
    ),
    "person": (
        "A forged invitation to dinner, and a heavy curtain.",
        "They wait by the well, where everybody comes in the end.",
    ),
}


def _open_to_raids(bot: TeamBot, team: str) -> dict[str, list[str]]:
    """By kind, so that a team's many people do not crowd out its one treasury."""
    targets = bot.view.raids.targets.get(team, {})
    kinds = {kind: [key for key in targets if key.startswith(f"{kind}/")] for kind in PLANS}
    return {kind: keys for kind, keys in kinds.items() if keys}


def lodge(bot: TeamBot) -> None:
    free = [party for party in bot.view.raids.parties if party.free]
    for number, party in enumerate(free):
        victim = bot.foe or bot.rng.choice(list(bot.handbook.leaders.values()))
        guarding = not number and bot.maybe(bot.temper.prudence)
        targets = _open_to_raids(bot, bot.team if guarding else victim)
        if targets and bot.maybe(0.7 if bot.foe else 0.25):
            kind = bot.rng.choice(list(targets))
            bot.tap(
                "lodge_raid",
                team=bot.team,
                party=party.id,
                target=bot.pick(targets[kind]),
                guarding=guarding,
                plan=None if guarding else bot.pick(PLANS[kind]),
            )


def think_again(bot: TeamBot) -> None:
    """A party that has been mauled may be kept at home after all."""
    for mission in bot.view.raids.missions:
        is_hurt = mission.party.steps < mission.party.full_steps
        if mission.waiting and is_hurt and bot.maybe(bot.temper.prudence / 2):
            bot.ask("call_off_raid", party=mission.party.id)
