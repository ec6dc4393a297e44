"""A fight, from the opening of the stacks to who falls back."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.references.wording import NOTHING, bands, in_order, rule, say
from umpire.mechanics.sums import Term
from umpire.text.words import counted, listed, signed
from umpire.urr.combat import volleys
from umpire.urr.pack import Pack
from umpire.urr.pack.fighting import Combat
from umpire.urr.pack.forces import UnitType
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Force

EXAMPLE_DIE = 5
EXAMPLE_HITS = 4


def body(state: State) -> Story:
    yield say(
        Bold("Every roll is one die + the unit’s score + modifiers. "), "The total gives its hits:"
    )
    yield tables.figures(*hit_table(state.pack.combat))
    yield tables.columns(_procedure(state), _figures(state.pack), shares=(1, 1.02))
    yield tables.panel(_example(state))


def hit_table(rules: Combat) -> list[tuple[str, str]]:
    """Each band of totals, and what it scores."""
    lowest = sorted(set(rules.hit_thresholds))
    scores = [0, *(volleys.hits(total, rules) for total in lowest)]
    names = bands([total - 1 for total in lowest])
    return [(name, counted(hits, "hit")) for name, hits in zip(names, scores, strict=True)]


def _procedure(state: State) -> Story:
    rules = state.pack.combat
    yield prose.heading("Before the first round")
    yield say(
        "Call an officer from each side, and have them open their stacks. A token hides up to "
        f"{counted(rules.stack_limit, 'unit')}, and is large from {rules.large_token_from}."
    )
    yield say(
        Bold(f"{counted(rules.fighting_in_the_open, 'unit')} a side "),
        "can fight at once, or ",
        Bold(f"{rules.fighting_at_a_wall} at a wall"),
        ", even a breached one. Allies share that limit. The rest are reserves: they cannot be "
        "hit, and fill gaps between rounds.",
    )
    yield prose.heading(f"Each of the {counted(rules.rounds, 'round')}")
    yield from in_order(
        ("Retreat?", "Ask the defender, and then the attacker. It costs no steps."),
        (
            "Shoot.",
            "Each unit with a ranged score rolls a die, and adds its score and modifiers. Read "
            "its hits from the boxes above. Both sides roll before either takes losses.",
        ),
        (
            "Stances.",
            "Each side picks attack or defend, the defender first, and uses that column. If both "
            "defend, there is no melee this round.",
        ),
        ("Melee.", "Roll in the same way. A unit with no score for its stance has no die."),
    )
    yield rule(
        "Losses.",
        "A hit crosses off a step. Deal hits out evenly after each volley: the side that is hit "
        "places the odd ones. A unit rolls at full score until its last step goes.",
    )
    yield prose.heading("How it ends")
    endings = (
        ("Defender retreats or falls", "The attacker takes the area."),
        ("Attacker retreats or falls", "The defender holds it."),
        (f"Both stand after round {rules.rounds}", "The attacker falls back."),
        ("Both fall", "Its holder keeps it."),
    )
    yield tables.table(None, endings, (1, 1.05))
    yield say(
        "A side falls when it has no unit left. Attackers go back where they came from, "
        "and defenders to a friendly area next door. With none, or if the enemy has taken it, "
        "they are cut off: ask a map umpire whether they escape."
    )


def _figures(pack: Pack) -> Story:
    head, shares = ("Ranged", "Attack", "Defend"), (1.25, 1.15, 1.2)
    yield prose.heading("Scores")
    kinds = map(scores, pack.known_unit_types.values())
    yield tables.table(("Unit", *head, "Steps"), kinds, (2.6, *shares, 1), "lcccc")
    yield prose.heading("Modifiers, for every die of a side")
    yield tables.table(("When", *head), _modifiers(pack.combat), (3.6, *shares), "lccc")
    if pack.combat.walls:
        yield _walls(pack.combat)
    yield prose.text(
        "At a wall, ignore terrain. A wall counts only while the defender’s side holds it. Add "
        "any spell in force, and rule on anything else.",
        style=prose.NOTE,
    )


def scores(kind: UnitType) -> list[tables.Cell]:
    """Its name, what it adds in shooting, in attack and in defence, and its steps."""
    adds = (
        volleys.score(kind, "ranged", "attack"),
        volleys.score(kind, "melee", "attack"),
        volleys.score(kind, "melee", "defend"),
    )
    return [kind.name, *(NOTHING if each is None else each for each in adds), kind.steps]


def _modifiers(rules: Combat) -> Iterator[list[tables.Cell]]:
    alike: dict[tuple[int, int, int], list[str]] = {}
    for terrain in rules.terrain.values():
        alike.setdefault((terrain.ranged, terrain.attack, terrain.defend), []).append(terrain.name)
    added = [(", ".join(names), adds) for adds, names in alike.items()]
    added += [(it.name, (it.ranged, it.attack, it.defend)) for it in rules.switches.values()]
    added.append(("Raiders (their unit only)", (0, rules.raiders_bonus, rules.raiders_bonus)))
    for name, adds in added:
        yield [name, *(signed(each) if each else NOTHING for each in adds)]
    if rules.walls:
        yield ["Holding a wall", "+ wall", NOTHING, "+ wall"]
        yield ["Storming a wall", "− wall", "− wall", NOTHING]


def _walls(rules: Combat) -> Flowable:
    names = {key: f"{key.replace('-', ' ').capitalize()} wall" for key in rules.walls}
    steps = range(max(wall.steps for wall in rules.walls.values()), -1, -1)
    if len(steps) > 11:  # Too many columns for half a sheet.
        lists = ((names[k], ", ".join(map(str, w.strength[::-1]))) for k, w in rules.walls.items())
        return tables.table(("", "Strength, from whole to breached"), lists, (1, 3))
    rows: list[list[tables.Cell]] = [
        [names[key], *(wall.strength[n] if n <= wall.steps else "" for n in steps)]
        for key, wall in rules.walls.items()
    ]
    head = "Steps left", *map(str, steps)
    return tables.table(head, rows, (3.2, *[1] * len(steps)), "l" + "c" * len(steps))


def _example(state: State) -> Story:
    pack = state.pack
    held = (key for key, area in pack.areas.items() if area.wall and area.holder)
    area = next(held, next(iter(pack.areas)))
    fight = Fight("example", area, 0, Force(), Force())
    kind = next((k for k in pack.known_unit_types.values() if k.melee_only is None), None)
    if kind is None:
        yield rule("A roll.", "Add the unit’s score and its modifiers to one die.")
        return
    yield rule("For example.", f"{kind.name} meet {kind.name.lower()} at {state.area_name(area)}.")
    for side in SIDES:
        stance = volleys.USUAL_STANCE[side]
        terms = [Term(label=kind.name.lower(), value=kind.melee)] + [
            Term(label=modifier.name.lower(), value=value)
            for modifier in volleys.modifiers(state, fight, side)
            if (value := getattr(modifier, stance))
        ]
        roll = volleys.shown(volleys.roll(EXAMPLE_DIE, terms, pack.combat))
        yield say(f"One that {stance}s in the melee: ", Bold(roll))
    losses = volleys.spread(EXAMPLE_HITS, dict.fromkeys("abc", kind.steps)).values()
    yield say(f"If three of them take {EXAMPLE_HITS} hits, they lose {listed(losses)} steps.")
