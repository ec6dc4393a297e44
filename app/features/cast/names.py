"""Which team and role a row means, from the words that people write for them."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from umpire.engine.cast import UMPIRES_TEAM, CastOptions, name_key
from umpire.engine.fields import MAX_NAME
from umpire.text.words import listed, plain

ANY_TEAM = "Any team"

_FILLERS = {"the", "team", "de", "het", "der", "die", "das"}
_UMPIRE = re.compile(
    r"\b(umpires?|control|controllers?|referees?|gm|game ?masters?|scheidsrechters?"
    r"|spelleiders?|spelleiding|schiedsrichter(in)?|spielleiter(in)?|spielleitung)\b"
)
_NO_ROLE_YET = {"", "tbd", "tba", "tbc", "na", "none", "any", "anyrole", "nvt", "geen", "keine"}
_NO_PREFERENCE = (
    *(ANY_TEAM, "Any", "Anywhere", "Either", "No preference", "Don't mind", "I don't mind"),
    *("Geen voorkeur", "Maakt niet uit", "Egal"),
)
_ALIKE = 0.6
"""A name that is less alike than this was no attempt at the other."""
_LETTERS_COMPARED = 24
"""Enough to tell which name is nearest. More would make a list of 2,000 faults slow."""

Seat = tuple[str | None, str | None]
"""A team and a role, by id."""


class Unseatable(Exception):
    """Why a row gives no team and role, in sentences."""


def _key(name: str) -> str:
    """The same for “the Red Beards” as for “redbeard”."""
    words = re.findall(r"[^\W_]+", plain(name).replace("&", " and "))
    return "".join([word for word in words if word not in _FILLERS] or words).removesuffix("s")


def _index(names: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for id_, spellings in names.items():
        for key in {_key(name) for name in (id_, *spellings)} - {""}:
            index.setdefault(key, []).append(id_)
    return index


def _nearest(
    text: str, index: Mapping[str, list[str]], among: Collection[str], alike: float = 0
) -> str | None:
    keys = [key for key, ids in index.items() if any(id_ in among for id_ in ids)]
    closest = get_close_matches(_key(text)[:_LETTERS_COMPARED], keys, n=1, cutoff=alike)
    return next((id_ for key in closest for id_ in index[key] if id_ in among), None)


def _quoted(text: str) -> str:
    """An address or a number that has slipped into this column is not repeated."""
    if re.search(r"@|(\d\W*){6}", text):
        return "What looks like an address or a number"
    return f"“{text[:40]}{'…' * (len(text) > 40)}”"


class Names:
    def __init__(self, options: CastOptions) -> None:
        self._options = options
        self._team_names = {team: names[0] for team, names in options.teams.items()}
        self._team_names[UMPIRES_TEAM] = "Umpires"
        self._any_team = set(map(_key, _NO_PREFERENCE))
        self._teams = _index({**options.teams, UMPIRES_TEAM: ()})
        self._role_names = {id_: name_key(role.name) for id_, role in options.roles.items()}
        self._roles = _index({id_: (r.name, *r.other_names) for id_, r in options.roles.items()})

    def team(self, team: str | None) -> str:
        return self._team_names[team] if team else ANY_TEAM

    def team_of(self, player: str) -> str:
        """As a list would write it. Empty for somebody who is not in the cast yet."""
        players, key = self._options.players, name_key(player)
        return self.team(players[key]) if key in players else ""

    def role(self, role: str) -> str:
        return self._options.roles[role].name

    def is_role(self, text: str) -> bool:
        return bool(self._roles_called(text))

    def seat(self, player: str, team: str, role: str) -> Seat:
        """Either may settle the other, as “Wolf Clan Chief” does “Free Folk”."""
        team, role = team[: 2 * MAX_NAME], role[: 2 * MAX_NAME]
        teams, roles = self._teams_called(team), self._roles_called(role)
        open_to_any = _key(team) in self._any_team
        for_umpire = not roles and (teams == [UMPIRES_TEAM] or _UMPIRE.search(plain(role)))
        faults = []
        if _key(team) and not teams and not open_to_any:
            faults.append(f"{_quoted(team)} is not a team. {self._nearest_team(team)}")
        if not roles and not for_umpire and _key(role) not in _NO_ROLE_YET:
            faults.append(f"{_quoted(role)} is not a role.{self._nearest_role(role, teams)}")
        if faults:
            raise Unseatable(" ".join(faults))
        if roles:
            chosen = self._one_role(role, roles, teams)
            return self._options.roles[chosen].team, chosen
        if for_umpire:
            return UMPIRES_TEAM, None
        if len(teams) > 1:
            raise Unseatable(f"{_quoted(team)} could be {self._either(teams)}. Write which.")
        if not teams and not open_to_any:
            raise Unseatable(
                f"{_quoted(player)} has no team and no role. Give one, or write “{ANY_TEAM}”."
            )
        return teams[0] if teams else None, None

    def instead_of(self, role: str, taken: Collection[str | None]) -> str | None:
        """The role of the same team, with the nearest name, that is still free."""
        theirs = self._roles_of([self._options.roles[role].team])
        return _nearest(self.role(role), self._roles, [r for r in theirs if r not in taken])

    def _teams_called(self, text: str) -> list[str]:
        exact = [team for team, name in self._team_names.items() if text in (team, name)]
        umpires = [UMPIRES_TEAM] if _UMPIRE.search(plain(text)) else []
        return exact or self._teams.get(_key(text), umpires)

    def _roles_called(self, text: str) -> list[str]:
        spelt = name_key(text)
        exact = [id_ for id_, name in self._role_names.items() if text == id_ or spelt == name]
        return list(dict.fromkeys(exact + self._roles.get(_key(text), [])))

    def _roles_of(self, teams: Collection[str]) -> list[str]:
        return [id_ for id_, role in self._options.roles.items() if role.team in teams]

    def _one_role(self, text: str, roles: list[str], teams: list[str]) -> str:
        known = self._options.roles
        fitting = [role for role in roles if not teams or known[role].team in teams]
        if not fitting:
            owners = self._either(known[role].team for role in roles)
            raise Unseatable(
                f"{_quoted(text)} is a role of {owners}, not of {self._either(teams)}."
                + self._nearest_role(text, teams)
            )
        by_name = [role for role in fitting if self._role_names[role] == name_key(text)]
        fitting = by_name or [role for role in fitting if role == text] or fitting
        if len(fitting) > 1:
            either = listed(map(self._with_team, fitting), "or")
            raise Unseatable(f"{_quoted(text)} could be {either}. Write which.")
        return fitting[0]

    def _nearest_team(self, text: str) -> str:
        if nearest := _nearest(text, self._teams, self._team_names, _ALIKE):
            return f"The nearest is {self.team(nearest)}."
        return f"Write {listed([*self._team_names.values(), ANY_TEAM], 'or')}."

    def _nearest_role(self, text: str, teams: list[str]) -> str:
        """Any role of the row's own team is worth a mention, but another's only if it is alike."""
        among = self._roles_of(teams or self._options.teams)
        nearest = _nearest(text, self._roles, among, 0 if teams else _ALIKE)
        return f" The nearest is {self._with_team(nearest)}." if nearest else ""

    def _with_team(self, role: str) -> str:
        return f"{self.role(role)} ({self.team(self._options.roles[role].team)})"

    def _either(self, teams: Iterable[str]) -> str:
        return listed(dict.fromkeys(map(self.team, teams)), "or")
