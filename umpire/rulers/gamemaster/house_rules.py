"""Actions, buildings and costs of the gamemaster's own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Id, Name, Pick, Text
from umpire.engine.immutable import find
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal, well_formed
from umpire.rulers.base import Action, Command, Event, Tap
from umpire.rulers.diplomacy import post
from umpire.rulers.economy import books
from umpire.rulers.pack.figures import BuildingKind, Costs, FewOrNone, OwnAction, Sphere
from umpire.rulers.pack.goods import NOTHING, Goods, Price, Resource
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item, Letter
from umpire.text.words import is_taken

TOPIC = "Rules of your own"
MOST = 100


def action_labels() -> dict[str, str]:
    """The labels of the built-in actions, by tag."""
    return {kind.tag: kind.label for kind in Action.__subclasses__()}


def _key_for(tap: Tap, name: str, known: Mapping[str, BuildingKind | OwnAction]) -> str:
    for taken in *action_labels().values(), *(it.name for it in known.values()):
        if is_taken(name, [taken]):
            raise Refusal(f"There is “{taken}” already. Pick another name, or change its cost.")
    if len(known) >= MOST:
        raise Refusal(f"There are {MOST} of those already, which is the most.")
    return f"own-{tap.new_id}"


class ActionAdded(Event):
    tag = "action_added"
    id: str
    action: OwnAction

    def apply(self, state: State) -> State:
        return replace(state, added_actions={**state.added_actions, self.id: self.action})

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Rulers can take the action “{self.action.name}”, for {self.action.cost}.")


class AddAction(Command):
    """An Economic one gives what you list. You are asked what comes of any other."""

    tag = "add_action"
    label = "Add an action"
    topic = TOPIC

    name: Name
    """The fields are [the pack’s](rulers-pack-keys.md#actionstoml)."""
    sphere: Annotated[Sphere, Field(title="Kind")]
    cost: Price = NOTHING
    gives: Price = NOTHING
    text: Annotated[Text | None, Field(title="What it does")] = None

    def decide(self, tap: Tap) -> None:
        if not self.cost:
            raise Refusal("Every action costs something. Enter its cost.")
        action = OwnAction(**self.model_dump(include=set(OwnAction.model_fields)))
        tap.emit(ActionAdded(id=_key_for(tap, self.name, tap.state.own_actions), action=action))


class BuildingAdded(Event):
    tag = "building_added"
    id: str
    kind: BuildingKind

    def apply(self, state: State) -> State:
        return replace(state, added_buildings={**state.added_buildings, self.id: self.kind})

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Rulers can build “{self.kind.name}”, for {self.kind.cost}.")


class AddBuilding(Command):
    """It can convert one Resource into another, produce each turn, or add to a Garrison."""

    tag = "add_building"
    label = "Add a building"
    topic = TOPIC

    name: Name
    """The fields are [the pack’s](rulers-pack-keys.md#buildingstoml)."""
    cost: Price = NOTHING
    turns: Annotated[Few, Field(title="Turns to build")] = 1
    takes: Annotated[Resource | None, Field(title="It converts")] = None
    gives: Annotated[Resource | None, Field(title="Into")] = None
    price: Annotated[Few | None, Field(title="Its price, if not the usual")] = None
    produces: Price = NOTHING
    upkeep: Price = NOTHING
    garrison: Annotated[FewOrNone, Field(title="Adds to the Garrison")] = 0

    def decide(self, tap: Tap) -> None:
        if not self.cost:
            raise Refusal("Every building costs something. Enter its cost.")
        kind = well_formed(BuildingKind, self.model_dump(include=set(BuildingKind.model_fields)))
        tap.emit(BuildingAdded(id=_key_for(tap, self.name, tap.state.building_kinds), kind=kind))


class CostChanged(Event):
    tag = "cost_changed"
    action: str
    cost: Goods

    def apply(self, state: State) -> State:
        return replace(state, changed_costs={**state.changed_costs, self.action: self.cost})

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"“{action_labels()[self.action]}” now costs {self.cost}.")


class ChangeCost(Command):
    """Of any action or building, from now on. All else about it stays."""

    tag = "change_cost"
    label = "Change a cost"
    topic = TOPIC

    of: Annotated[Id, Pick("priced")]
    """A key of `costs.toml`, `action:KEY` or `building:KEY`. The cost holds until an amendment
    changes the same thing."""
    cost: Annotated[Price, Field(title="Its new cost")] = NOTHING

    def decide(self, tap: Tap) -> None:
        if not self.cost:
            raise Refusal("Everything costs something. Enter its new cost.")
        kind, _, key = self.of.partition(":")
        changes = {"cost": self.cost, "standing": "ours"}
        if kind == "building":
            building = find(tap.state.building_kinds, key, "kind of building")
            tap.emit(BuildingAdded(id=key, kind=building.model_copy(update=changes)))
        elif kind == "action":
            action = find(tap.state.own_actions, key, "action")
            tap.emit(ActionAdded(id=key, action=action.model_copy(update=changes)))
        elif self.of in action_labels() and self.of in Costs.model_fields:
            tap.emit(CostChanged(action=self.of, cost=self.cost))
        else:
            raise Refusal(f"Nothing called “{self.of}” has a cost of its own.")


class ActionTaken(Event):
    tag = "action_taken"
    realm: str
    name: str

    def tell(self, state: State) -> Iterator[Line]:
        yield told(f"{state.realm_name(self.realm)} takes the action “{self.name}”.", self.realm)


class TakeAction(Action):
    """One of the pack's or the gamemaster's own actions."""

    tag = "take_action"
    label = "Another action"
    sphere = "economic"

    action: Annotated[Id, Pick("actions")]
    """A key of the view’s `prices.actions`. It may be of another sphere."""
    text: Annotated[Text, Field(min_length=0, title="What you intend")] = ""

    def act(self, tap: Tap, realm: str) -> None:
        action = find(tap.state.own_actions, self.action, "action")
        books.book(tap, realm, Item("action", action.name, action.gives, action.cost))
        if action.sphere == "economic" and not self.text:
            tap.emit(ActionTaken(realm=realm, name=action.name))
        else:
            turn = tap.state.turn
            post.hand(tap, Letter(tap.new_id, "action", realm, None, turn, self.text, action.name))
