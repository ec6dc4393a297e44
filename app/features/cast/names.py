"""Which team and role a row means, from the words that people write for them."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache

from umpire.engine.cast import UMPIRES_TEAM, CastOptions, name_key
from umpire.engine.fields import MAX_NAME
from umpire.text.words import listed, plain

ANY_TEAM = "Any team"

_FILLERS = {"the", "team", "de", "het", "der", "die", "das"}
_UMPIRE = re.compile(
    r"\b(umpires?|control|controllers?|referees?|gm|game ?masters?|scheidsrechters?"
    r"|spelleiders?|spelleiding|schiedsrichter(in)?|spielleiter(in)?|spielleitung)\b"
)
_NO_ROLE_YET = {
    *("", "tbd", "tba", "tbc", "na", "none", "any", "anyrole", "nvt", "geen", "keine"),
    *("nopreference", "geenvoorkeur", "egal", "player", "speler", "spieler"),
}
_NO_PREFERENCE = re.compile(
    r"(any|anywhere|anything|either|whatever|wherever|none|no|n/?a|tb[acd]|geen|n\W?v\W?t|keine?)"
    r"( team| one)?( is fine| will do| is ok)?\W*$"
    r"|.*\b(no (\w+ )?pref\w*|(don'?t|do not) (really )?(mind|care|know)|not (sure|fussed|bothered)"
    r"|doesn'?t matter|surprise me|(where|wherever) (\w+ )*need\w*|geen (\w+ )?voorkeur"
    r"|maakt (mij |me )?niet (zoveel )?uit|om het even|verras me|weet (ik )?(nog )?niet|egal"
    r"|no idea|geen idee|(happy|fine|ok) (with|to play) (any|whatever)\w*( team)?\W*$"
    r"|keine (praferenz|vorliebe|ahnung)|kein wunsch|weiss (ich )?(noch )?nicht|uberrasch\w*)\b"
)
_REMARK = re.compile(r"\s*(\(.*?\)|\[.*?\]|(\s[-–—]|:)\s.*)")
"""What a form adds to an option, as in “Gnomes (traders)” or “Urr - the defenders”."""
_LISTS = (
    re.compile(r"[,;|](?![^(]*\))"),
    re.compile(r"[/&+>]|\s(?:and|or|then|en|of|und|oder)\s", re.IGNORECASE),
)
_MOST_PARTS = 24
_EXCEPT = re.compile(r"\b(but|not|no|except|behalve|niet|geen|ausser|nicht|keine?)\b")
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


def is_umpire(text: str) -> bool:
    return bool(_UMPIRE.search(plain(text)))


def quoted(text: str) -> str:
    """An address or a number that has slipped into this column is not repeated."""
    if re.search(r"@|(\d\W*){6}", text):
        return "What looks like an address or a number"
    return f"“{text[:40]}{'…' * (len(text) > 40)}”"


class Names:
    def __init__(self, options: CastOptions) -> None:
        self._options = options
        self._team_names = {team: names[0] for team, names in options.teams.items()}
        self._team_names[UMPIRES_TEAM] = "Umpires"
        self._teams = _index({**options.teams, UMPIRES_TEAM: ()})
        self._role_names = {id_: name_key(role.name) for id_, role in options.roles.items()}
        # Most answers come many times. These go with the list, so no answer outlives it.
        self.teams_in = cache(self._teams_in)
        self._roles_called = cache(self._roles_named)
        self._roles = _index({id_: (r.name, *r.other_names) for id_, r in options.roles.items()})

    def team(self, team: str | None) -> str:
        return self._team_names[team] if team else ANY_TEAM

    def role(self, role: str) -> str:
        return self._options.roles[role].name

    def is_role(self, text: str) -> bool:
        return bool(self._roles_called(text))

    def knows_role(self, text: str) -> bool:
        """Also if it says that there is none yet, or that they are an umpire."""
        return self.is_role(text) or is_umpire(text) or _key(text) in _NO_ROLE_YET

    def is_team(self, text: str) -> bool:
        return any(set(teams) - {UMPIRES_TEAM} for _, teams in self.teams_in(text))

    def team_in_heading(self, heading: str) -> str | None:
        """As in “Rank the teams [Gnomes]”."""
        last = re.search(r"[\[(]([^\[(]*)[])]$", heading)
        teams = self._teams.get(_key(last[1]), []) if last else []
        return teams[0] if len(teams) == 1 else None

    def seat(self, teams: list[str], role: str) -> Seat:
        """Either may settle the other, as “Wolf Clan Chief” does “Free Folk”."""
        if roles := self._roles_called(role):
            chosen = self._one_role(role, roles, teams)
            return self._options.roles[chosen].team, chosen
        if is_umpire(role):
            return UMPIRES_TEAM, None
        return teams[0] if len(teams) == 1 else None, None

    def doubt_of_team(self, text: str) -> tuple[str, dict[str, str]]:
        """What is wrong with it, and the likely meanings with their labels."""
        if teams := [team for _, some in self.teams_in(text) for team in some]:
            either = {", ".join(teams): self._either(teams)}
            fault = f"{quoted(text)} could be {self._either(teams)}. Write which."
            return fault, either | {team: self.team(team) for team in teams}
        alike = _nearest(text, self._teams, self._team_names, _ALIKE)
        nearest = next(iter(self._mentioned(text)), alike)
        if nearest and not _EXCEPT.search(plain(text)):
            fault = f"{quoted(text)} is not a team. The nearest is {self.team(nearest)}."
            return fault, {nearest: self.team(nearest)}
        every = listed([*self._team_names.values(), ANY_TEAM], "or")
        return f"{quoted(text)} is not a team. Write {every}.", {}

    def doubt_of_role(self, text: str) -> tuple[str, dict[str, str]]:
        nearest = _nearest(text, self._roles, self._options.roles, _ALIKE)
        fault = f"{quoted(text)} is not a role.{self._suggesting(nearest)}"
        return fault, {nearest: self._with_team(nearest)} if nearest else {}

    def offered(self) -> dict[str, dict[str, str]]:
        """All that an answer about a team or a role can mean, each with its label."""
        roles = {role: self._with_team(role) for role in self._options.roles}
        return {
            "team": {ANY_TEAM: ANY_TEAM, **self._team_names},
            "role": {"none": "No role yet", "umpire": "Umpire", **roles},
        }

    def instead_of(self, role: str, taken: Collection[str | None]) -> str | None:
        """The role of the same team, with the nearest name, that is still free."""
        theirs = self._roles_of([self._options.roles[role].team])
        return _nearest(self.role(role), self._roles, [r for r in theirs if r not in taken])

    def _teams_in(self, text: str) -> list[tuple[str, list[str]]]:
        """Each part of a cell with the teams that it could be, which are none if it is unknown."""
        if teams := self._teams_called(text):
            return [(text, teams)]
        if self._is_an_umpires_title(text):
            return [(text, [UMPIRES_TEAM])]
        for between in _LISTS:
            if len(parts := between.split(text)[:_MOST_PARTS]) > 1:
                found = [it for part in parts for it in self.teams_in(part.strip())]
                if any(teams for _, teams in found):
                    return found
            elif teams := self._teams_despite_a_remark(text):
                return [(text, teams)]
        is_open = not _key(text) or _NO_PREFERENCE.match(plain(text[: 2 * MAX_NAME]))
        return [] if is_open and not self._mentioned(text) else [(text, [])]

    def _mentioned(self, text: str) -> list[str]:
        teams = (team for word in text.split() for team in self._teams.get(_key(word), []))
        return [team for team in teams if team != UMPIRES_TEAM]

    def _is_an_umpires_title(self, text: str) -> bool:
        """As is “Gnomes (umpire)”, but not “Gnomes or Control”, nor “I want to control things”."""
        if not is_umpire(text) or re.search(r"\b(i|ik|ich)\b", plain(text)):
            return False
        is_short = len(text.split()) <= 3 and not any(it.search(text) for it in _LISTS)
        return is_short or not self._mentioned(text)

    def _teams_despite_a_remark(self, text: str) -> list[str]:
        """The remark may narrow it down, as in “Free Folk (Wolf Clan)”."""
        teams = self._teams_called(_REMARK.sub("", text))
        remark = _REMARK.search(text)
        narrowed = [it for it in self._teams_called(remark[0]) if it in teams] if remark else []
        return narrowed or teams

    def _teams_called(self, text: str) -> list[str]:
        exact = [team for team, name in self._team_names.items() if text in (team, name)]
        return exact or self._teams.get(_key(text), [])

    def _roles_named(self, text: str) -> list[str]:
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
                f"{quoted(text)} is a role of {owners}, not of {self._either(teams)}."
                + self._suggesting(_nearest(text, self._roles, self._roles_of(teams)))
            )
        by_name = [role for role in fitting if self._role_names[role] == name_key(text)]
        fitting = by_name or [role for role in fitting if role == text] or fitting
        if len(fitting) > 1:
            either = listed(map(self._with_team, fitting), "or")
            raise Unseatable(f"{quoted(text)} could be {either}. Write which.")
        return fitting[0]

    def _suggesting(self, role: str | None) -> str:
        return f" The nearest is {self._with_team(role)}." if role else ""

    def _with_team(self, role: str) -> str:
        return f"{self.role(role)} ({self.team(self._options.roles[role].team)})"

    def _either(self, teams: Iterable[str]) -> str:
        return listed(dict.fromkeys(map(self.team, teams)), "or")
