"""Hearing the raiders' stories, and saying what comes of them."""

from app.bots.seats import Seat
from umpire.urr.raiding.raids import LOOT
from umpire.urr.views.view import View
from umpire.urr.views.week.raids import MissionView

SUCCESS = 4
"""The least total at which a raid comes to something."""
LOOT_A_POINT = {"gold": 10, "food": 3}


def roll_raids(seat: Seat[View]) -> None:
    raids = seat.view.raids
    stories = sorted(raids.stories, key=lambda story: abs(raids.stories[story]))
    for mission in raids.missions:
        if not mission.waiting or not stories:
            continue
        (story,) = seat.rng.choices(stories, [1 / (1 + abs(raids.stories[s])) for s in stories])
        hazards = [] if mission.guarding else list(raids.circumstances)
        circumstances = seat.rng.sample(hazards, min(len(hazards), seat.rng.randint(0, 1)))
        party = mission.party.id
        if seat.tap("resolve_raid", party=party, story=story, circumstances=circumstances):
            _follow_up(seat, party)


def _follow_up(seat: Seat[View], party: str) -> None:
    view = seat.view
    prompts = [need.prompt for need in view.needs if need.job == "raids" and need.prompt]
    rolled = next((each for each in view.raids.missions if each.party.id == party), None)
    if prompts and rolled and rolled.total is not None:
        if rolled.total >= SUCCESS:
            _reward(seat, rolled, points=rolled.total - SUCCESS + 1)
        elif rolled.total <= 0:
            seat.tap("hit_party", party=party)
        seat.tap("settle_prompt", prompt=prompts[-1])


def _reward(seat: Seat[View], raid: MissionView, points: int) -> None:
    kind, _, key = raid.target.partition("/")
    thief = raid.party.team
    if resource := LOOT.get(kind):
        if amount := min(LOOT_A_POINT[resource] * points, seat.view.balances[key][resource]):
            seat.tap("steal", victim=key, resource=resource, amount=amount, thief=thief)
    elif kind == "person":
        fates = (
            {"fate": "injured"},
            {"fate": "captured", "captor": thief},
            {"fate": "dead", "cause": "raid"},
        )
        seat.tap("record_fate", character=key, **fates[min(points, len(fates)) - 1])
