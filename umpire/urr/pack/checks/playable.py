"""What the teams, the turns and the rules' tables need, beyond each value being sound."""

from collections.abc import Iterator
from itertools import pairwise

from umpire.engine.faults import MAKE_IT_AGAIN, Fault, suggestion
from umpire.packs.drafts import Draft, any_hole

MOST_AT_THE_START = {"troops": 1_000, "engines": 100}
TOLD_APART = (
    *("teams", "areas", "unit_types", "vales.regions"),
    *("goods", "traits", "landmarks", "routes", "powers", "conditions"),
)
WITH_RESULTS = "raids", "siege.cannon", "spells.*", "equipment.*", "traits.*", "landmarks.*"


def _both_sides_have_a_team(pack: Draft) -> Iterator[Fault]:
    teams = pack["teams"]
    sides = teams.find("*.allegiance")
    for side, whose in ("prince", "the Prince’s"), ("urr", "the city’s"):
        if not any_hole(teams, *sides) and side not in [each.text for each in sides]:
            yield teams.fault(
                typed=f'has no team on one side. Give a team allegiance = "{side}".',
                shown=f"No team is on {whose} side. Change the allegiance of one.",
            )


def _marks_tell_tokens_apart(pack: Draft) -> Iterator[Fault]:
    owners: dict[str, str] = {}
    for team in pack["teams"]:
        mark = team["mark"].text.strip()
        if mark[-1:].isdigit():
            yield team["mark"].fault(
                f"ends in a digit, so token 1 would read “{mark}1”. End it with a letter."
            )
        elif mark and (first := owners.setdefault(mark.casefold(), team.key)) != team.key:
            yield team["mark"].fault(
                f"is “{mark}”, which is also the mark of “{first}”. Give each team its own."
            )


def _names_tell_things_apart(pack: Draft) -> Iterator[Fault]:
    """A screen offers these by name alone."""
    for table in TOLD_APART:
        owners: dict[str, str] = {}
        for name in pack.find(f"{table}.*.name"):
            key, text = name.keys[-2], name.text.strip()
            if text and (first := owners.setdefault(text.casefold(), key)) != key:
                yield name.fault(
                    typed=f"is “{text}”, which is also the name of “{first}”. Change one.",
                    shown=f"Another is called “{text}” too. Change one of them.",
                )


def _the_armies_fit_in_a_hall(pack: Draft) -> Iterator[Fault]:
    for kind, most in MOST_AT_THE_START.items():
        total = sum(count.number for count in pack.find(f"teams.*.{kind}.*.count") if count.is_set)
        if total > most:
            yield pack["teams"].fault(
                f"starts with {total:,.0f} {kind} in all. Lower the counts to {most:,} or fewer."
            )


def _bills_are_shared_both_ways(pack: Draft) -> Iterator[Fault]:
    teams = pack["teams"]
    for team in teams:
        ours = team["upkeep"]
        other = ours["shared_with"].text
        theirs = teams[other]["upkeep"]
        back = theirs["shared_with"]
        # A name that is unknown, here or there, has a fault of its own.
        if other not in teams or back.is_hole or (back.is_set and back.text not in teams):
            continue
        unequal = abs(ours["food"].number - theirs["food"].number) > 0 and team.key < other
        if other == team.key or back.text != team.key or unequal:
            yield ours.fault(
                f"is shared with “{other}”, so that must be another team, which shares the same "
                f"food with “{team.key}”.",
                typed="Make the two agree, or remove shared_with.",
                shown="Make the two agree, or share it with nobody.",
            )


def _phases_fit(pack: Draft) -> Iterator[Fault]:
    minutes = pack["turns"]["minutes"].number
    for phase in *pack["turns"]["strategic"], *pack["turns"]["tactical"]:
        name, start, end = phase["name"].text or "it", phase["start"].number, phase["end"].number
        if end > minutes:
            yield phase["end"].fault(
                f"is {end:g}, so {name} does not fit in a turn of {minutes:g} minutes.",
                typed="End it sooner, or raise “turns.minutes”. "
                "A turn that is shortened on the Setup page takes its phases along.",
                shown="End it sooner, or make the turn longer.",
            )
        elif start >= end:
            yield phase["end"].fault(
                f"is {end:g}, but {name} starts at {start:g}. It must end after it starts."
            )


def _phases_have_their_own_ids(pack: Draft) -> Iterator[Fault]:
    for kind in "strategic", "tactical":
        seen: set[str] = set()
        for name in pack.find(f"turns.{kind}.*.id"):
            if name.is_set and name.text in seen:
                yield name.fault(
                    typed=f"is “{name.text}”, like an earlier {kind} phase. Change one.",
                    shown=MAKE_IT_AGAIN,
                )
            seen.add(name.text)


def _named_phases_are_strategic(pack: Draft) -> Iterator[Fault]:
    ids = pack.find("turns.strategic.*.id")
    known = [each.text for each in ids]
    for named in *pack.find("turns.storm_phase"), *pack.find("siege.cannon.phase"):
        if ids and not any_hole(named, *ids) and named.text not in known:
            yield named.fault(
                typed=f"is “{named.text}”, which is not a strategic phase. "
                f"{suggestion(named.text, known)}",
                shown="must be one of the strategic phases. Choose one.",
            )


def _rows_rise(pack: Draft) -> Iterator[Fault]:
    for rows in (found for owner in WITH_RESULTS for found in pack.find(f"{owner}.results")):
        limits = [row["up_to"] for row in rows]
        for number, limit in enumerate(limits, 1):
            if not limit.is_hole and (limit.value is None) != (number == len(limits)):
                yield limit.fault(
                    typed="Every row needs an up_to, except the last.",
                    shown="Every row needs its highest total, except the last.",
                )
        for before, limit in pairwise(limits):
            if limit.number <= before.number:
                yield limit.fault(
                    typed="Each row’s up_to must be higher than the one before.",
                    shown="Each row must go up to a higher total than the one before.",
                )


def _the_city_has_not_yet_surrendered(pack: Draft) -> Iterator[Fault]:
    start, surrender = pack["panic"]["start"], pack["panic"]["surrender"]
    if start.number >= surrender.number:
        yield start.fault(f"Panic must start below the level of surrender, {surrender.value}.")


CHECKS = (
    _both_sides_have_a_team,
    _marks_tell_tokens_apart,
    _names_tell_things_apart,
    _the_armies_fit_in_a_hall,
    _bills_are_shared_both_ways,
    _phases_fit,
    _phases_have_their_own_ids,
    _named_phases_are_strategic,
    _rows_rise,
    _the_city_has_not_yet_surrendered,
)
