"""What troops, raiding parties and their weapons need, and whom they can answer to."""

from collections.abc import Iterator

from umpire.engine.faults import Fault
from umpire.packs.drafts import Draft


def is_of_another_team(pack: Draft, role: Draft, team: str) -> bool:
    """A role or a team that is unknown has a fault of its own."""
    theirs = pack["roles"][role.text]["team"].text
    return theirs != team and theirs in pack["teams"] and team in pack["teams"]


def _commanders_are_of_the_team(pack: Draft) -> Iterator[Fault]:
    for team in pack["teams"]:
        for role in *team.find("troops.*.commander"), *team.find("named_parties.*.commander"):
            if is_of_another_team(pack, role, team.key):
                yield role.fault(
                    f"names “{role.text}”, who is not of the team “{team.key}”.",
                    typed="Name one of its own roles, or remove this key.",
                    shown="Choose one of its own roles, or nobody.",
                )


def _named_parties_exist(pack: Draft) -> Iterator[Fault]:
    for team in pack["teams"]:
        named, parties = team["named_parties"], team["raiding_parties"]
        if len(named.names) > parties.number:
            yield named.fault(
                f"names more raiding parties than the team has, which is {parties.value}.",
                typed="Take some out, or raise raiding_parties.",
                shown="Take some out, or give the team more.",
            )


def _troops_start_in_one_place(pack: Draft) -> Iterator[Fault]:
    for troops in pack.find("teams.*.troops.*"):
        if troops["area"].is_set and troops["region"].is_set:
            yield troops.fault("has both an area and a region to start in. Keep one.")


def _engines_have_no_keys_of_troops(pack: Draft) -> Iterator[Fault]:
    for key in "region", "name", "traits", "commander":
        for given in pack.find(f"teams.*.engines.*.{key}"):
            if given.is_set:
                yield given.fault(
                    "is for troops, and engines cannot have it.",
                    typed="Remove this key.",
                    shown="Leave it empty.",
                )


def _a_good_arms_with_one_grade(pack: Draft) -> Iterator[Fault]:
    grades: dict[str, str] = {}
    for trait in pack["traits"]:
        good = trait["grade_of"]
        if good.text and (first := grades.setdefault(good.text, trait.key)) != trait.key:
            yield good.fault(f"is “{good.text}”, which already arms with “{first}”. Change one.")


def _a_unit_has_one_grade(pack: Draft) -> Iterator[Fault]:
    def grades(owner: Draft) -> set[str]:
        keys = (trait.text for trait in owner["traits"])
        return {key for key in keys if pack["traits"][key]["grade_of"].is_set}

    kinds = pack["unit_types"]
    for owner in *kinds, *pack.find("teams.*.troops.*"):
        # A kind that has two is one fault, however many troops are of it.
        of_its_kind = grades(kinds[owner["type"].text])
        if len(of_its_kind) < 2 <= len(both := sorted(grades(owner) | of_its_kind)):
            yield owner["traits"].fault(
                f"gives a unit two grades of weapons, “{both[0]}” and “{both[1]}”. Keep one."
            )


CHECKS = (
    _commanders_are_of_the_team,
    _named_parties_exist,
    _troops_start_in_one_place,
    _engines_have_no_keys_of_troops,
    _a_good_arms_with_one_grade,
    _a_unit_has_one_grade,
)
