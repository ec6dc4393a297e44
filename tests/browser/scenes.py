"""Moments of a game, played backstage, for tests that start in the middle of things."""

PRINCE = "dark-empire"


def units(team, kind, *numbers):
    return [f"{team}-{kind}-{number}" for number in numbers]


def commit(play, team, side, area, **stack):
    play.commit_stack(team=team, side=side, area=area, override="They had moved up", **stack)


def open_at(play, table, area):
    play.assign_table(area=area, table=table)
    play.open_stacks(table=table)


def nobody_retreats(play, table):
    for side in "defence", "attack":
        play.declare_retreat(table=table, side=side, retreats=False)


def one_fight(play, attack=None, defence=None, area="field-1"):
    """A fight that waits for a table: by default 2 infantry and 1 archers against 3 militia."""
    play.declare_storm()
    attack = attack or units(PRINCE, "infantry", 1, 2) + units(PRINCE, "archers", 1)
    commit(play, PRINCE, "attack", area, units=attack)
    play.close_commitments(side="attack")
    commit(play, "urr", "defence", area, units=defence or units("urr", "militia", 1, 2, 8))
    play.close_commitments(side="defence")


def crowded_storm(play):
    """Eight against eight at table 1, a wall at 2, a box at 3, a call to 4, and a queue."""
    play.start_clock()
    play.end_turn()
    play.wait(minutes=3)
    play.declare_storm()
    play.transfer(from_="urr", to="longbeards", resource="gold", amount=37, reason="Trebuchet hire")
    play.set_allegiance(team="redbeards", allegiance="prince")
    play.wait(minutes=9)
    guard = units(PRINCE, "infantry", 1, 2, 3, 4) + units(PRINCE, "archers", 1, 2)
    attacks = {
        "field-1": {"units": guard + units(PRINCE, "cavalry", 1, 2), "officer": "messalina"},
        "outer-wall-3": {"units": units("redbeards", "infantry", 1, 2, 3, 4, 5, 6)},
        "outer-wall-5": {"size": "small"},
        "outer-wall-6": {"size": "small", "officer": "chieftain-of-the-living-forces"},
        "outer-wall-8": {"size": "large"},
        "field-7": {"size": "small"},
    }
    for area, stack in attacks.items():
        commit(play, "redbeards" if area == "outer-wall-3" else PRINCE, "attack", area, **stack)
    play.close_commitments(side="attack")
    sortie = units("urr", "infantry", 1, 2, 3, 4) + units("urr", "militia", 1, 2)
    defences = {
        "field-1": {"units": sortie + units("urr", "engineers", 1, 2), "officer": "fabian"},
        "outer-wall-3": {"units": units("urr", "militia", 3, 4) + units("urr", "archers", 1)},
        "outer-wall-5": {"units": units("urr", "militia", 5)},
        "outer-wall-6": {"size": "small", "officer": "captain-of-the-south-gate"},
        "outer-wall-8": {"size": "small"},
    }
    for area, stack in defences.items():
        commit(play, "urr", "defence", area, **stack)
    play.close_commitments(side="defence")
    play.wait(minutes=4, seconds=18)
    for table, area in enumerate(["field-1", "outer-wall-3", "outer-wall-5"], start=1):
        open_at(play, table, area)
    play.assign_table(area="outer-wall-6", table=4)
    for table in 1, 2:
        nobody_retreats(play, table)
        play.resolve_ranged(by=f"table-{table}", table=table)
    play.record_fate(character="chief-judge", fate="dead")
    play.announce(text="The Redbeards have declared for the Prince.")


def crowded_week(play):
    """Week 6 in Administration, with something waiting in every part of it."""
    play.start_clock()
    play.buy_food(team="urr", amount=22)
    for team in "urr", PRINCE, "longbeards", "redbeards", "gnomes", "wolf-clan", "boar-clan":
        play.pay_upkeep(team=team)
    play.hire(team=PRINCE, offer="sellswords", count=3, contract="weekly")
    play.hire(team=PRINCE, offer="riders", count=2, contract="in_halves")
    guard = units(PRINCE, "infantry", 1, 2, 3)
    play.move_units(to="field-3", units=guard, engines=["trebuchet-1", "trebuchet-2"], take=True)
    play.move_units(to="field-6", units=units(PRINCE, "archers", 1), take=True)
    play.burn_crops(field="field-6")
    play.hand_over_engine(engine="heavy-trebuchet-1", to=PRINCE)
    play.move_units(to="field-6", engines=["heavy-trebuchet-1"])
    play.end_turn()
    play.pay_upkeep(team="urr")
    play.pay_upkeep(team="wolf-clan", short_by={"food": 1})
    play.fire_engine(engine="heavy-trebuchet-1", wall="outer-wall-6", dice=[6, 4, 3])
    play.change_wall(wall="outer-wall-3", steps=2, reason="Dragon")
    play.change_wall(wall="outer-wall-8", steps=7, reason="Dragon")
    play.begin_project(worker="urr-engineers-1", builds="trebuchet")
    play.end_turn()
    play.wait(minutes=3, seconds=12)
    play.pay_upkeep(team="gnomes")
    play.move_units(to="field-5", units=units("redbeards", "infantry", 1, 2, 3, 4, 5, 6))
    play.fire_engine(engine="trebuchet-1", wall="outer-wall-3", dice=[5])
    play.begin_project(worker=PRINCE, what="Siege tower")
    play.lodge_raid(team="urr", target="engine/trebuchet-2", plan="Dressed as washerwomen")
    play.lodge_raid(team=PRINCE, target="engine/trebuchet-2", guarding=True)
    play.lodge_raid(team=PRINCE, target="treasury/longbeards")
    play.resolve_raid(party="longbeards-party-1", story="Ordinary", die=6)
    play.cast_ritual(spell="feast", theatre=True)
    play.record_effect(name="Dragon smoke", ranged=-1, area="outer-wall-3")
    for team in "elves", PRINCE:
        play.queue_for_ritual(team=team)
    play.raise_panic(cause="atrocity")
    play.raise_panic(cause="tax")
    play.record_ruling(text="The river can be forded at Field 5 only.", readers="everybody")
    play.set_reminder(text="The dragon comes back for its pay.", turn=5)


FIRST_NAMES = [
    "Zoë",
    "Łukasz",
    "Amara",
    "Bram",
    "Chidi",
    "Dagny",
    "Emeka",
    "Farah",
    "Goran",
    "Hana",
]
LAST_NAMES = ["Öztürk", "Visser", "Nakamura", "Adeyemi", "Kowalczyk"]
NAMES = [f"{first} {last}" for last in LAST_NAMES for first in FIRST_NAMES]


def full_cast(pack):
    """A player for every role, and two umpires."""
    roles = [(key, role) for key, role in pack.roles.items() if not role.spare]
    players = [
        {"player": name, "team": role.team, "role": key}
        for name, (key, role) in zip(NAMES, roles, strict=True)
    ]
    return players + [{"player": name, "team": "umpires"} for name in ("Ida Brouwer", "Joost Kok")]


def crowded_talks(play):
    """Most of a full cast has come, and has been busy."""
    play.load_cast(players=full_cast(play.state.pack))
    for number, player in enumerate(play.state.players):
        if number % 4:
            play.check_in(player=player)
    play.start_clock()
    play.end_turn()
    play.wait(minutes=17)
    for parties in ["urr", "gnomes"], [PRINCE, "wolf-clan", "boar-clan"], ["elves", "urr"]:
        play.record_agreement(parties=parties, text="Peace until the harvest.", secret=False)
    treaty = play.record_agreement(
        parties=[PRINCE, "redbeards"],
        text="The Redbeards open the harbour gate, and are paid handsomely for it.",
        proven=True,
        signed_by=["messalina", "prince-secretary"],
    )
    terms = {"agreement": str(treaty)}
    play.agree_payment(**terms, payer=PRINCE, to="redbeards", amount=5, often="every_week")
    play.agree_loan(**terms, to=PRINCE, units=units("redbeards", "infantry", 1, 2), back_in=6)
    play.agree_side(**terms, who="redbeards", allegiance="prince", turn=4)
    play.record_meeting(characters=["high-king", "fabian", "trade-master"], place="city")
    play.record_meeting(
        characters=["chief-whip", "chief-judge"], place="gates", how={"chief-whip": "In disguise"}
    )
    play.record_fate(character="trade-master", fate="captured", captor=PRINCE)
    play.record_fate(character="messalina", fate="dead", cause="raid")
    return treaty
