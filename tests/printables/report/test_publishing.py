"""A marker is typed into every free-text field of every command, and none may be published."""

import re
from itertools import count

import pytest

from app.features.report import writing
from app.games import GAMES
from printables.report.builder import Options
from printables.report.publishing import TypedTexts, numbered, without_typed
from tests.play import in_memory
from tests.printables.report.reports import all_text, files_of, record_of
from tests.saving import edit
from tests.umpire.rulers.scenes import Campaign, small_world
from tests.umpire.scenes import PRINCE, URR, Fight, lay
from umpire.engine.fields import FREE_TEXT
from umpire.engine.immutable import rewritten
from umpire.engine.undo import all_commands
from umpire.rulers.game import RULES as RULERS
from umpire.text.labels import type_parts

MARKER = re.compile(r"zqx\d+x", re.IGNORECASE)
ASH, BRACK = "ashmoor", "brackwater"


def free_fields(command):
    for name, info in command.model_fields.items():
        if FREE_TEXT in (*info.metadata, *type_parts(info.annotation)):
            yield name


class Typist:
    """Sends a command signed, with an override, and with a new marker in each free-text field."""

    def __init__(self, play):
        self.play, self.filled, self._numbers = play, set(), count()

    def marker(self):
        """Some look like an id, and some like a name with stray spaces."""
        number = next(self._numbers)
        return f"zqx{number}x" if number % 3 == 0 else f"Zqx{number}x  É."

    def __getattr__(self, tag):
        def send(**given):
            names = [*free_fields(self.play.console.commands[tag])]
            fields = {name: self.marker() for name in (*names, "signed")} | given
            self.filled |= {(tag, name) for name in names if fields[name] is not None}
            return getattr(self.play, tag)(**fields)

        return send

    def left_empty(self):
        commands = self.play.console.game.commands.items()
        fields = {(tag, name) for tag, command in commands for name in free_fields(command)}
        return {field for field in fields - self.filled if field[1] != "override"}


def a_day_of_urr(play):
    typist, marker = Typist(play), lambda: typist.marker()
    typist.change_setup(figures={"name": marker()})
    typist.load_cast(players=[{"player": marker(), "team": URR, "role": "fabian"}])
    walk_in = typist.add_walk_in(name=(gone := marker()))
    play.undo(target=walk_in)
    typist.add_walk_in(role="fabian")
    play.announce(text=f"Ask {gone}s, or at 12 Mill Lane")
    play.make_up_unit(team=PRINCE, name=marker(), melee=3, steps=2, price=1, wage=1)

    typist.record_fate(character="fabian", fate="dead")
    typist.recast_as_new(character="fabian", team=URR)
    heir = list(play.state.characters)[-1]
    typist.record_agreement(parties=[URR, PRINCE], signed_by=[heir], secret=False)
    meeting = typist.record_meeting(
        characters=[heir, "messalina"], how={heir: marker()}, secret=True
    )
    typist.note_way_to_meeting(meeting=str(meeting), character="messalina")
    typist.call_off_duel(duel=str(typist.begin_duel(a=heir, b="messalina")))
    typist.announce()
    typist.set_reminder(turn=5)
    typist.record_ruling(teams=[URR])
    typist.record_ruling(readers="everybody")
    typist.record_ruling(text=(ruling := marker()), readers="everybody")
    typist.withdraw_ruling(text=ruling)
    typist.raise_panic()
    typist.record_effect(team=PRINCE, melee=1)
    typist.transfer(from_="bank", to=URR, resource="gold", amount=1)
    offer = typist.offer_transfer(
        by="team-urr", override=None, to=PRINCE, resource="gold", amount=1
    )
    typist.confirm_offer(offer=str(offer))
    typist.add_units(team=URR, kind="militia")
    made_up = typist.make_up_unit(team=PRINCE, melee=3, steps=2, price=1, wage=1)
    typist.change_steps(units=["gnomes-archers-1"], change="harm")
    typist.remove_units(units=["gnomes-archers-1"])
    typist.begin_project(worker="dark-empire-infantry-1")
    typist.change_wall(wall="outer-wall-2")
    typist.fire_cannon(dice=[2])
    engine = next(key for key, each in play.state.engines.items() if each.team == PRINCE)
    typist.correct_engine(engine=engine, area="field-2")
    typist.destroy_engine(engine=engine)
    typist.lodge_raid(team=PRINCE)
    good = {"story": "Good", "circumstances": ["Specialists"]}  # Only the pack's are taken.
    typist.resolve_raid(party="dark-empire-party-1", die=6, **good)
    typist.correct_party(party="dark-empire-party-1", steps=1)
    typist.correct_unit(unit="urr-militia-2", steps=1)
    typist.correct_area(area="field-3", holder="gnomes")
    typist.correct_scores(kind=f"made-up-{made_up}", melee=5)
    typist.correct_balance(team=URR, gold=7)
    typist.correct_panic(panic=3)
    typist.correct_stocks(field="field-1", crops=1)
    typist.record_fate(character=heir, fate="dead")
    typist.end_turn()
    typist.correct_turn(number=3, week=6)

    typist.declare_storm()
    newest = list(play.state.units)[-1]
    typist.commit_stack(team=PRINCE, side="attack", area="outer-wall-1", units=[newest])
    typist.close_commitments(side="attack")
    typist.commit_stack(team=URR, side="defence", area="outer-wall-1", units=["urr-militia-1"])
    typist.close_commitments(side="defence")
    typist.assign_table(area="outer-wall-1", table=1)
    typist.open_stacks(table=1)
    typist.rule_modifier(table=1, side="attack", melee=1)
    for side in "defence", "attack":
        play.declare_retreat(table=1, side=side, retreats=False)
    typist.resolve_melee(table=1)
    typist.declare_winner(winner="urr")
    return typist


def a_campaign(play):
    typist = Typist(play)
    edit(play, {"realms.corrin.ruler": "zqx900x"})
    typist.change_realm(realm=ASH)
    typist.rename_region(region="brackwater")
    typist.add_region(neighbours=["highfell"])
    typist.add_realm(region="highfell")
    typist.correct_location(location="brackwater-south")
    typist.add_action(sphere="political", cost={"food": 1})
    typist.add_building(cost={"food": 1}, produces={"food": 1})
    play.go_to("action")
    for realm in ASH, BRACK:
        play.enrich(realm, 40)
    typist.announce()
    typist.take_action(realm=ASH, action=list(play.state.own_actions)[-1])
    typist.construct_building(
        realm=ASH, kind=list(play.state.building_kinds)[-1], location="ashmoor-south"
    )
    typist.establish_settlement(realm=ASH, location="ashmoor-west")
    typist.raise_army(realm=ASH, region=ASH, might=1)
    typist.transfer(from_="bank", to=ASH, resource="food", amount=1)
    typist.send_messenger(realm=ASH, to=BRACK)
    typist.offer_exchange(realm=ASH, to=BRACK, gives={"food": 1})
    agent = typist.send_agent(realm=ASH, region="greywood")
    draft = typist.draft_treaty(realm=ASH, to=BRACK, public=True)
    play.go_to("action")
    typist.give_report(letter=str(agent))
    typist.reply(realm=BRACK, letter=str(draft), accepts=True)
    play.go_to("action").enrich(ASH)
    army = typist.grant_army(realm=ASH, region=ASH, might=3)
    typist.issue_orders(realm=ASH, army=str(army), errand="besiege", location="brackwater-south")
    play.go_to("warfare", turn=play.state.turn + 1)
    typist.roll_conflict()
    typist.confirm_result()
    play.go_to("action").enrich(ASH)
    taken = ["corrin-north", "corrin-south", "dunmere-north", "dunmere-east"]
    play.take(ASH, *taken)
    typist.form_region(realm=ASH, locations=taken)
    typist.next_phase()
    typist.end_campaign(winner=ASH)
    return typist


@pytest.fixture(params=["urr", "rulers"])
def typist(request, play):
    if request.param == "urr":
        yield a_day_of_urr(play)
    else:
        with in_memory(RULERS, small_world()) as console:
            yield a_campaign(Campaign(console))


def markers_in(files):
    return {found.lower() for found in MARKER.findall(re.sub(r"base64,[^)]*", "", all_text(files)))}


def test_nothing_typed_is_published_until_it_is_ticked(typist):
    play, game = typist.play, typist.play.console.game
    assert typist.left_empty() == set(), "Send these in this file's games."
    assert len(markers_in(files_of(play))) > 15

    unticked = files_of(play, names=False)
    assert markers_in(unticked) == set()
    assert "Mill Lane" not in all_text(unticked)

    offered = [each.text for each in writing.typed_in(game, record_of(play.console))]
    for ticked in offered[::2], offered:
        options = Options(secrets=True, names=False, ticked=tuple(ticked))
        published = markers_in(writing.of(game, record_of(play.console), options).files)
        assert published <= markers_in({"ticked": " ".join(ticked).encode()})
    assert published == markers_in({"offered": " ".join(offered).encode()})
    assert "[left out]" not in all_text(writing.of(game, record_of(play.console), options).files)


def test_nothing_typed_is_left_in_the_record_for_a_new_section_to_print(typist):
    game, record = typist.play.console.game, record_of(typist.play.console)
    typed = TypedTexts(record, all_commands(game))
    placeholders = GAMES[game.id].report_builder().placeholders
    leaks = set()

    def note(text, path):
        leaks.update([path] if MARKER.search(text) else [])
        return text

    for entry in without_typed(record, typed, (), placeholders, numbered()).entries:
        for event in entry.events:
            rewritten(event, event.tag, note)
    assert leaks <= {"stack_committed.token"}  # An id, which the next test follows to the map.


@pytest.mark.parametrize(("token", "is_published"), [("Zoë", False), ("D7", True)])
def test_a_token_is_labelled_on_the_map_only_as_the_kit_prints_it(play, token, is_published):
    play.declare_storm()
    lay(play, "attack", "outer-wall-1", token=token, override="Scene")
    label = f">{token}</text>"
    assert label in all_text(files_of(play))
    published = all_text(files_of(play, names=False))
    assert (label in published, "Zoë" in published) == (is_published, False)


def test_what_the_console_and_the_pack_say_is_published_as_it_is(play):
    play.add_walk_in(name="Anna")
    play.transfer(
        from_="bank",
        to=URR,
        resource="gold",
        amount=1,
        reason=play.state.pack.money.quick_reasons[0],
    )
    fight = Fight(play, "2 infantry", "1 militia")
    fight.melee([6, 6], [1])
    fight.close_fight()
    play.end_turn()
    play.pay_upkeep(team=URR)
    named, published = (files_of(play, secrets=True, names=names) for names in (True, False))
    assert [name for name in named if named[name] != published[name]] == ["index.html"]


def test_a_choice_from_the_pack_is_not_offered_for_reading(play):
    play.start_clock()
    play.lodge_raid(team=PRINCE, target="treasury/urr")
    play.resolve_raid(party="dark-empire-party-1", story="Stock", die=3)
    play.announce(text="Stock up")
    offered = writing.typed_in(play.console.game, record_of(play.console))
    assert [each.text for each in offered] == ["Stock up"]
