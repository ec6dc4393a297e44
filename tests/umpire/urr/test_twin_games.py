"""Two games that differ only in a secret, played on by the same random taps.

Each secret is one that the walk leaves alone, so it never has a public consequence.
"""

import pytest

from app.console.log import Search
from tests.play import LoadedDice, Play, in_memory
from tests.umpire.scenes import amend, follow, lay, needs
from tests.umpire.urr import twins
from tests.umpire.urr.twins import SEARCHES, SECRETS, TREATY, TREATY_PARTIES, dry_run, probes
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.rituals import RitualWalker
from tests.umpire.urr.walks.storms import Walker, answer, watch
from tests.umpire.urr.walks.week import WeekWalker
from umpire.engine.stations import HALL
from umpire.urr.diplomacy.dues import dues
from umpire.urr.umpiring.debrief import slides

pytestmark = pytest.mark.packs("plain", "shipped")


@pytest.fixture
def games(play, pack):
    with in_memory(play.console.game, pack) as console:
        yield play, Play(console)


def at_a_glance(play, station):
    log = play.console.log(play.console.station(station))
    return play.console.view(play.console.station(station)), log.latest(3), log.to_undo()


def on_a_close_look(play, station):
    """Searches and statements."""
    log = play.console.log(play.console.station(station))
    found = [log.latest(search=Search(words)) for words in SEARCHES]
    found += [log.latest(search=Search(team=team)) for team in ("urr", "redbeards", "dark-empire")]
    return found, [log.statement(team) for team in play.state.pack.teams]


def outsiders_of(play, knowing):
    """A player knows what their team does."""
    stations = {**play.console.stations, **play.console.player_stations}
    return [k for k, s in stations.items() if not (s.sees_all or {k, s.reads_as.id} & {*knowing})]


def assert_same_answer(games, station, request):
    one, other = (answer(game, station, request) for game in games)
    assert one == other
    return one


def play_on(games, walker, steps, *knowing):
    """Nobody but the umpires and the stations that know can tell the games apart."""
    play, twin = games
    outsiders = outsiders_of(play, knowing)
    for _ in range(steps):
        station, request = walker.next_request()
        if station in outsiders:
            assert_same_answer(games, station, dry_run(station, request))
        one, other = (answer(game, station, request) for game in games)
        assert one == other or station not in outsiders
        assert play.console.seq == twin.console.seq, "The walk has touched the secret"
        outsiders = outsiders_of(play, knowing)  # An amendment may have changed the tables.
        for outsider in {station, walker.pick(outsiders)}.intersection(outsiders):
            assert at_a_glance(play, outsider) == at_a_glance(twin, outsider)
    for outsider in outsiders:
        assert play.view(outsider) == twin.view(outsider)
        assert play.log(outsider) == twin.log(outsider)
    for outsider in "hall", "table-1", "team-urr":
        assert on_a_close_look(play, outsider) == on_a_close_look(twin, outsider)
    for station in knowing:
        assert play.log(station) != twin.log(station)


def test_what_lies_under_a_token_changes_nothing_for_those_who_may_not_know(games, depth):
    """The token takes a field that nobody defends, and its units are never used again."""
    secrets = ["dark-empire-cavalry-1"], ["dark-empire-cavalry-2", "dark-empire-engineers-1"]
    for game, units in zip(games, secrets, strict=True):
        game.declare_storm()
        lay(game, "attack", "field-7", units)
    walker, happened = Walker(games[0], 0, spare={*secrets[0], *secrets[1]}), watch(games[0])
    play_on(games, walker, 100 * depth, "team-dark-empire")
    assert happened >= {"take_unopposed", "volley_resolved", "box_opened", "turn_ended", "undo"}


def confide(games, secret, seed):
    for game, commands in zip(games, (secret.one, secret.other), strict=True):
        for command in commands:
            assert isinstance(answer(game, "game", command), int)
        game.console.die = LoadedDice(seed)


def pry(games, *knowing):
    play, twin = games
    for outsider in outsiders_of(play, knowing):
        assert at_a_glance(play, outsider) == at_a_glance(twin, outsider)
        for probe in probes(play.console.station(outsider).team or "urr"):
            assert_same_answer(games, outsider, dry_run(outsider, probe))
            assert_same_answer(games, outsider, probe)


@pytest.mark.parametrize(("seed", "name"), list(enumerate(SECRETS)))
def test_nor_does_a_secret_of_the_week(games, seed, name, depth):
    keep_for_a_week(games, SECRETS[name], seed, depth)


@pytest.mark.packs("shipped")
@pytest.mark.parametrize("name", twins.SHIPPED_SECRETS)
def test_nor_does_one_that_only_the_shipped_pack_has(games, name, depth):
    keep_for_a_week(games, twins.SHIPPED_SECRETS[name], 0, depth)


def keep_for_a_week(games, secret, seed, depth):
    play = games[0]
    confide(games, secret, seed)
    walker = WeekWalker(play, seed)
    walker.spare = {key for g in games for key in (*g.state.effects, *g.state.prompts)}
    walker.spare |= {key for key, party in play.state.parties.items() if party.team == secret.team}
    walker.undoes_from = play.console.seq + 1

    pry(games, secret.station)
    walker.spare |= set(play.state.offers)  # Whether they can be confirmed rests on the secret.
    play_on(games, walker, 40 * depth, secret.station)


@pytest.mark.packs("shipped")
def test_nor_does_a_wizards_private_list_even_for_his_own_team(games, depth):
    """The walk casts no spell that the twins differ in."""
    play, twin = games
    other = {"name": "Mice", "cost": 4, "stores_cards": True, "casters": ["grand-necromancer"]}
    amend(play, spells__insect_host__cost=2)
    amend(twin, **{f"spells__insect_host__{key}": value for key, value in other.items()})
    pry(games)
    walker = WeekWalker(play, 0, spare={"insect-host"})
    walker.amendment = walker.magic  # It would give both the same pack again.
    walker.spare |= set(play.state.offers)
    play_on(games, walker, 40 * depth)


LOUD = {"span": "next_week", "wards": "army", "food": 3, "panic": 1, "raises": {"undead": 1}}


@pytest.mark.packs("shipped")
@pytest.mark.parametrize("hands", [({"in_colour": 4, "jokers": 1}, {"in_colour": 1}), ({}, {})])
@pytest.mark.parametrize("keys", [{}, {"does": LOUD, "stores_cards": True, "most": 1}])
def test_nor_does_whether_a_hidden_spell_took_even_for_its_caster(games, hands, keys, depth):
    paid = {"uses_up": {"sacrifices": 1}, "kept_if_it_fails": True}
    for game, hand, face in zip(games, hands, ([6, 6, 1, 1], [1, 1, 1, 1]), strict=True):
        amend(game, **{f"spells__ward__{key}": value for key, value in (paid | keys).items()})
        game.dice.faces = face * 5
        game.cast_ritual(spell="ward", **hand)
        game.console.die = LoadedDice(0)
    assert [game.state.rituals[0].works for game in games] == [True, False]
    walker = RitualWalker(games[0], 0, spare={"ward"})
    walker.spare |= {key for game in games for key in (*game.state.effects, *game.state.prompts)}
    walker.undoes_from = games[0].console.seq + 1
    pry(games)
    walker.spare |= set(games[0].state.offers)
    play_on(games, walker, 25 * depth)
    for game in games:
        game.undo(target=3, cascade=True)
    assert at_a_glance(games[0], "team-dark-empire") == at_a_glance(games[1], "team-dark-empire")


def test_nor_does_a_secret_treaty_that_is_proven_carried_out_and_broken(games, depth):
    confide(games, TREATY, 0)
    walker = PeopleWalker(games[0], 0, spare=set())
    for state in (game.state for game in games):
        walker.spare |= {*state.agreements, *state.meetings, *(due.id for due in dues(state))}
        walker.spare |= {unit.id for unit in state.units.values() if unit.on_loan}
    walker.undoes_from = games[0].console.seq + 1

    pry(games, *TREATY_PARTIES)
    play_on(games, walker, 60 * depth, *TREATY_PARTIES)


@pytest.mark.parametrize("secret", [*SECRETS.values(), TREATY], ids=[*SECRETS, "treaty"])
def test_no_secret_reaches_a_bulletin_or_a_slide_that_is_not_about_those_who_know(games, secret):
    keep_through_the_debrief(games, secret)


@pytest.mark.packs("shipped")
@pytest.mark.parametrize("name", twins.SHIPPED_SECRETS)
def test_nor_does_one_of_the_shipped_pack_reach_them(games, name):
    keep_through_the_debrief(games, twins.SHIPPED_SECRETS[name])


def keep_through_the_debrief(games, secret):
    confide(games, secret, 0)
    knowing = TREATY_PARTIES if secret is TREATY else (secret.station,)

    def both(**request):
        assert all(isinstance(answer(game, "game", request), int) for game in games)

    def on_the_hall(part):
        one, other = (game.console.view(HALL) for game in games)
        assert one == other
        return getattr(one, part)

    both(type="end_turn")
    assert on_the_hall("bulletin")
    both(type="declare_winner", winner="urr", reason="The Prince goes home")
    for slide in slides(games[0].state):
        both(type="show_slide", slide=slide)
        assert slide in knowing or on_the_hall("slide").id == slide
        for outsider in "table-1", "team-urr":
            assert at_a_glance(games[0], outsider) == at_a_glance(games[1], outsider)


def at_table(tag, **fields):
    return {"type": tag, "table": 1, **fields}


TAKE = [at_table("assign_table", area="field-1"), at_table("open_stacks")]
STAND = [at_table("declare_retreat", side=side, retreats=False) for side in ("defence", "attack")]


def enter_box(counters=twins.BOX):
    return at_table("open_box", token="U1", counters=counters)


def enter_at_table(games, *requests):
    """Each is accepted, and nobody but Urr and the umpires can tell the games apart after it."""
    for request in requests:
        seq = assert_same_answer(games, "table-1", request)
        assert isinstance(seq, int), seq
        for outsider in "table-1", "table-2", "hall", "team-dark-empire":
            assert at_a_glance(games[0], outsider) == at_a_glance(games[1], outsider)
        assert on_a_close_look(games[0], "table-1") == on_a_close_look(games[1], "table-1")
    return seq


def test_a_box_tells_its_table_nothing_of_the_roster(games):
    confide(games, twins.ROSTER, 0)
    enter_at_table(games, *TAKE)
    for kind in "archers", "masons", "made-up-3":
        for number in range(1, 9):
            counters = [{"type": kind}] * number
            assert_same_answer(games, "table-1", dry_run("table-1", enter_box(counters)))
    enter_at_table(games, enter_box())
    assert [len(needs(game)) for game in games] == [0, 1]
    for unit in "urr-archers-1", "urr-archers-2", "urr-archers-3", "urr-militia-8":
        assert_same_answer(games, "table-1", at_table("attach_raiders", unit=unit))
    enter_at_table(games, at_table("attach_raiders", unit="counter-2"), *STAND)
    assert_same_answer(games, "table-1", at_table("resolve_ranged", dice={"counter-9": 1}))
    enter_at_table(games, at_table("resolve_ranged"), at_table("resolve_melee"))
    enter_at_table(games, at_table("record_result", winner="defence", steps={"counter-1": 0}))


def test_nor_does_its_undo_tell_that_an_umpire_was_asked_about_it(games):
    confide(games, twins.ROSTER, 0)
    entered = enter_at_table(games, *TAKE, enter_box())
    games[0].set_reminder(text="To keep the entries in step", turn=2)
    follow(games[1], "Keep what was added")
    enter_at_table(games, {"type": "undo", "target": entered}, enter_box())
    assert "Box U1 held more than the books" in needs(games[1])


def test_a_refused_batch_shows_no_face_down_stack(games):
    confide(games, twins.FACE_DOWN, 0)
    opened = *TAKE, enter_box(), *STAND
    pries = [
        at_table("resolve_ranged", dice={}),
        at_table("resolve_ranged", hits={"attack": 1, "defence": 0}),
        at_table("attach_raiders", unit="dark-empire-archers-1"),
    ]
    for pry_with in pries:
        assert_same_answer(games, "table-1", dry_run("table-1", *opened, pry_with))
    result = at_table("record_result", winner="attack", steps={"dark-empire-archers-1": 1})
    assert_same_answer(games, "table-1", {"type": "batch", "commands": [*TAKE, result]})
    assert not any(game.state.fights for game in games)


@pytest.mark.parametrize("winner", ["attack", "defence", "neither"])
def test_nor_does_a_result_tell_that_nobody_is_left_under_a_token(games, winner):
    for game, struck in zip(games, (twins.ATTACKERS, ["dark-empire-cavalry-2"]), strict=True):
        game.batch(commands=twins.ROSTER.one)
        game.remove_units(units=struck, reason="A mutiny")
        game.assign_table(table=1, area="field-1")
    result = at_table("record_result", winner=winner)
    assert_same_answer(games, "table-1", dry_run("table-1", result))
    assert isinstance(assert_same_answer(games, "table-1", result), int)


def test_nor_who_has_magic(play):
    duel = {"type": "avoid_duel", "duel": str(play.console.seq + 1)}
    answers = [
        answer(
            play, "table-1", dry_run("table-1", {"type": "begin_duel", "a": a, "b": "fabian"}, duel)
        )
        for a in ("first-envoy", "high-king")
    ]
    assert answers[0] == answers[1]


def test_nor_can_it_roll_until_the_dice_suit_it(games):
    confide(games, twins.ROSTER, 0)
    enter_at_table(games, *TAKE, enter_box(), *STAND)
    for game, face in zip(games, (1, 6), strict=True):
        game.console.die.faces = [face] * 20
    moved = at_table("move_hit", **{"from": "counter-1", "to": "counter-3"})
    batch = {"type": "batch", "commands": [at_table("resolve_ranged"), moved]}
    assert not isinstance(assert_same_answer(games, "table-1", batch), int)


def test_a_death_is_hidden_from_the_duel_picker_and_its_refusals(games):
    confide(games, twins.DEATH, 0)
    pry(games, twins.DEATH.station)
    for table in "table-1", "table-2":
        assert at_a_glance(games[0], table) == at_a_glance(games[1], table)


def test_a_table_that_names_one_who_is_secretly_dead_is_believed_and_the_umpires_are_told(games):
    confide(games, twins.DEATH, 0)
    death = games[0].state.characters["first-envoy"].death
    enter_at_table(games, {"type": "record_fate", "character": "first-envoy", "fate": "dead"})
    assert games[0].state.characters["first-envoy"].death == death
    assert [needs(game) for game in games] == [["Check who is at table 1"], []]
    assert "first-envoy" not in str(games[0].view("table-1")["characters"])


def test_an_opened_stack_does_not_name_an_officer_who_has_died_since_it_was_laid(games):
    for game, officer in zip(games, ("fabian", None), strict=True):
        game.declare_storm()
        lay(game, "attack", "field-1")
        game.close_commitments(side="attack")
        game.commit_stack(team="urr", side="defence", area="field-1", size="small", officer=officer)
        game.record_fate(character="fabian", fate="dead")
        game.close_commitments(side="defence")
    enter_at_table(games, *TAKE)


@pytest.mark.parametrize("by", ["table-1", "game"])
def test_an_undo_that_is_refused_anyway_does_not_tell_of_a_hidden_dependent(games, by):
    """Both boxes have a dependent that the table can see, and one has a hidden one too."""
    confide(games, twins.ROSTER, 0)
    entered = enter_at_table(games, *TAKE, enter_box([{"type": "cavalry"}] * 2))
    for game in games:
        game.declare_retreat(by=by, table=1, side="defence", retreats=False)
    games[0].set_reminder(text="To keep the entries in step", turn=2)
    games[1].change_steps(units=["urr-cavalry-1"], change="harm", reason="Bad oats")
    refusal = assert_same_answer(games, "table-1", {"type": "undo", "target": entered})
    assert "1 later entry depends" in refusal[1]


@pytest.mark.packs("shipped")
def test_a_payment_into_a_purse_is_one_to_the_bank_for_all_but_the_umpires(games, depth):
    confide(games, twins.PURSE, 0)
    assert games[0].log() != games[1].log()
    for station in outsiders_of(games[0], ()):
        assert on_a_close_look(games[0], station) == on_a_close_look(games[1], station)
    offer = {"type": "offer_transfer", "resource": "gold", "amount": 1}
    assert_same_answer(games, "team-urr", offer | {"to": "purse/bretwalda-of-recruiting"})
    walker = WeekWalker(games[0], 0)
    walker.undoes_from = games[0].console.seq + 1
    pry(games)
    play_on(games, walker, 40 * depth)


@pytest.mark.packs("shipped")
def test_a_power_and_its_condition_are_known_only_to_the_victims_team(games):
    confide(games, twins.POWER, 0)
    pry(games, twins.POWER.station)
    for station in outsiders_of(games[0], [twins.POWER.station]):
        assert at_a_glance(games[0], station) == at_a_glance(games[1], station)


def with_a_cast(games):
    for game in games:
        game.load_cast(players=twins.CAST)
    return twins.stations_of(games[0])


def assert_only_they_can_tell(games, depth, *knowing, spare=()):
    """The walk amends nothing, since that would give both games the same pack again."""
    pry(games, *knowing)
    walker = WeekWalker(games[0], 0, spare={*spare, *games[0].state.offers})
    walker.amendment, walker.undoes_from = walker.magic, games[0].console.seq + 1
    for _ in range(20 * depth):
        request = walker.next_request()
        for game in games:
            answer(game, *request)
    for station in outsiders_of(games[0], knowing):
        for look in at_a_glance, on_a_close_look:
            assert look(games[0], station) == look(games[1], station)
    for station in knowing:
        assert games[0].view(station) != games[1].view(station)


@pytest.mark.packs("shipped")
def test_a_players_aims_powers_spells_and_purse_are_kept_from_their_teammates(games, depth):
    who, role = with_a_cast(games), f"roles__{twins.EMBEZZLER}"
    spells = games[0].state.pack.spells
    own = next(key for key, spell in spells.items() if spell.casters == (twins.EMBEZZLER,))
    for game, number, powers in zip(games, (3, 4), ([], ["eyeball-yanking"]), strict=True):
        aims = {f"{role}__aims": f"Steal {number} crowns.", f"{role}__personal_powers": powers}
        amend(game, **aims, **{f"spells__{own}__cost": number + 2})
        game.transfer(from_="bank", to=f"purse/{twins.EMBEZZLER}", resource="gold", amount=number)
    assert_only_they_can_tell(games, depth, who["Bea"], spare=[own])


@pytest.mark.packs("shipped")
def test_after_a_recast_a_player_can_tell_nothing_of_the_old_teams_secrets(games, depth):
    """Not even of those that they could read before it."""
    eli = with_a_cast(games)["Eli"]
    for game, amount in zip(games, (300, 400), strict=True):
        game.transfer(from_="bank", to="elves", resource="gold", amount=amount)
    assert at_a_glance(games[0], eli) != at_a_glance(games[1], eli)
    for game in games:
        game.record_fate(character="first-envoy", fate="dead")
        game.recast_as_new(character="first-envoy", name="Turncoat", team="dark-empire")
    assert eli in outsiders_of(games[0], ["team-elves"])
    assert_only_they_can_tell(games, depth, "team-elves")


def test_nor_does_a_secret_of_the_week_reach_another_teams_players(games, depth):
    with_a_cast(games)
    keep_for_a_week(games, next(iter(SECRETS.values())), 0, depth)
