"""No secret is on paper that the wrong reader gets: not another team, and not a teammate."""

import re

import pytest

from app.console import folder
from printables.kit.documents import printed
from printables.urr import roles
from tests.play import FakeClock
from tests.printables.reading import Pdf, job_of

UMPIRES_ONLY = "references/", "tokens", "state-of-play", "forms/upkeep"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    with folder.opened(tmp_path_factory.mktemp("secrets"), now=FakeClock()) as opened:
        job = job_of(opened)
        return [(each, Pdf(printed(each, job.inputs).data).pages) for each in job.documents()]


def readers_of_each_page(kit, pack):
    """Every page that a player is given, with the roles that get it."""

    def team(key):
        return {role for role, rules in pack.roles.items() if rules.team == key}

    by_name = {rules.name: role for role, rules in pack.roles.items()}
    by_footer = {f"{name} alone": {role} for name, role in by_name.items()}
    by_footer |= {rules.name: team(key) for key, rules in pack.teams.items()}
    for document, pages in kit:
        kind, _, key = document.name.partition("/")
        for page in pages:
            if not document.secret:
                yield page, set(pack.roles)
            elif kind == "briefings":
                yield page, team(key)
            elif kind == "sheets":
                yield page, {key}
            elif kind == "players":
                yield page, {by_name[document.reader]}
            elif kind == "envelopes" and "Played by" not in page[:90]:
                yield page, team(key)
            elif kind in ("roles", "envelopes"):
                (role,) = (r for r in team(key) if f"{pack.roles[r].name} Played by" in page[:90])
                yield page, {role}
            elif kind == "tokens":
                yield page, by_footer.get(re.search(r"For: (.*) Page", page)[1], set())
            else:
                assert document.name.startswith((*UMPIRES_ONLY, "join-cards")), document.name


@pytest.fixture(scope="module")
def who_reads(kit, pack):
    pages = list(readers_of_each_page(kit, pack))
    return lambda words: {role for page, readers in pages if words in page for role in readers}


def test_a_private_spell_reaches_its_casters_and_nobody_else(who_reads, pack):
    private = [spell for spell in pack.spells.values() if spell.private]
    assert private
    for spell in private:
        assert who_reads(spell.name) == who_reads(spell.text) == set(spell.casters), spell.name


def test_aims_and_personal_powers_reach_only_those_who_have_them(who_reads, pack):
    for key, aims in pack.filled_aims.items():
        assert who_reads(aims[:80]) == {key}
    for key, power in pack.powers.items():
        holders = {role for role, rules in pack.roles.items() if key in rules.personal_powers}
        assert who_reads(power.text) == holders, key


@pytest.mark.parametrize(
    ("words", "teams", "others"),
    [
        ("A purse of your own", (), {"bretwalda-of-recruiting"}),
        ("Colossus", (), {"grand-necromancer"}),
        ("Dragon", (), {"prince-of-darkness"}),
        ("Illuminati", ("temple-hermits",), {"goddess-empress", "mistress-of-steam"}),
        ("Longbeards’ tunnel", ("longbeards", "urr"), set()),
        ("600 treasure", ("longbeards",), set()),
        ("After a joker, it instead", (), set()),
    ],
)
def test_a_secret_reaches_only_those_who_know_it(who_reads, pack, words, teams, others):
    assert who_reads(words) == others | {k for k, role in pack.roles.items() if role.team in teams}


def test_the_umpires_are_told_what_a_joker_does_instead(kit):
    (pages,) = (pages for each, pages in kit if each.name == "references/spells-tactical")
    assert "After a joker, it instead gives −1 ranged" in pages[0]


def test_role_sheets_are_sealed_only_if_one_holds_something_of_its_own(kit, plain_pack):
    readers = {each.reader for each, _ in kit if each.name.startswith("roles/")}
    assert readers == {"Each player, sealed"}
    assert not roles.are_sealed(plain_pack)
