"""What the bots write, and the names that they give."""

from collections.abc import Collection, Iterable
from itertools import count, product
from random import Random

from umpire.rulers.state.pieces import LetterKind

_ROOTS = """Alder Amber Barley Bell Birch Copper Crane Elder Fallow Flint Hart Hazel Heron Kestrel
Lark Linden Marl Otter Quarry Raven Rush Sallow Sloe Swan Tarn Teasel Thorn Willow Wren Yarrow"""
_TOWNS = "bridge by combe cross ford gate haven hithe stead ton well wick"
_LANDS = "Dales Marches Reach Riding Weald"
_COLOURS = "Black Golden Green Grey Iron Old Red Silver White Winter"
_HOSTS = "Banners Bows Company Guard Host Lances Riders Shields Spears"

_PACTS = {
    "The Peace of {place}": "Neither {us} nor {them} shall march on the other’s lands.",
    "The {place} Accord": "{us} and {them} shall keep the peace, and keep their roads open.",
    "The League of {place}": "Whoever strikes at {us} or at {them} shall answer to both.",
    "The Truce of {place}": "What {us} holds and what {them} holds, each shall keep.",
}
_SECRET_PACTS = {
    "The {place} Understanding": "{us} and {them} shall quarrel in public, and never in the field.",
    "The Quiet Pact of {place}": "{us} and {them} shall spare each other, and tell nobody why.",
}

MESSAGES = {
    "stranger": (
        "Greetings to {ruler}. {us} wants nothing of yours, and hopes that this is mutual.",
        "There is wild land enough for us both. Shall we agree not to meet in it?",
        "Our shepherds say that {them} is arming. I told them that it could not be against us.",
        "{ruler}, you have neighbours who are less fond of you than I am. Watch them.",
        "A cask of our best goes with this letter. Think kindly of {us} as you drink it.",
    ),
    "ally": (
        "{us} has not forgotten its word. I trust that {them} has as good a memory.",
        "The border has never been so dull, {ruler}. Long may it last.",
        "Should anybody trouble you, light the beacons. We shall come if we can.",
        "Others ask me to turn against you. I thought that you would like to know.",
    ),
    "foe": (
        "Your soldiers have lost their way, {ruler}. Call them home, or we shall bury them here.",
        "{us} keeps careful accounts, and {them} is deep in its debt.",
        "This war fattens nobody but the crows. Name your terms.",
        "We have counted your spears, and were not much troubled by the total.",
    ),
}
REPLIES = {
    "warm": (
        "Your letter was read aloud at supper, and nobody laughed.",
        "We wish you good harvests, and a quiet border.",
        "I shall bear it in mind, and hope that you will too.",
        "Your Messenger has been fed, and goes home with our good wishes.",
    ),
    "cold": (
        "Fine words, from a Realm whose soldiers we have lately met.",
        "Your letter made excellent kindling.",
        "Take your Armies home, and then write again.",
    ),
}
ANSWERS: dict[tuple[LetterKind, bool], tuple[str, ...]] = {
    ("treaty", True): ("You have my seal on it.", "Agreed, and gladly.", "So be it. See to it."),
    ("treaty", False): ("I prefer to keep my hands free.", "Not this year.", "I trust no ink."),
    ("exchange", True): ("A fair bargain.", "Done. The carts leave at dawn.", "We have a deal."),
    ("exchange", False): ("We cannot spare it.", "Not at that price.", "Try another market."),
}
OFFERS = (
    "We have more {gives} than we can store, and are short of {wants}.",
    "Our {gives} for your {wants}. You will get no better offer this season.",
    "A little {wants} would be welcome here, and we pay in good {gives}.",
)
RANSOMS = (
    "{place} is of no use to you, and is dear to us. Let us buy it back.",
    "Take this, and take your soldiers out of {place}.",
)
MISSIONS = (
    "Count the spears in {place}.",
    "Go to {place} as a pedlar, and learn how strong its Armies are.",
    "Drink with the sergeants of {place}, and find out how many they command.",
)
DECREES = (
    "Every tenth day shall be a holiday.",
    "All weights and measures shall be those of the capital.",
    "No toll shall be taken on any bridge.",
    "Each village shall plant an orchard.",
    "A lamp shall burn all night at every crossroads.",
    "Bakers who give short weight shall eat their own bread for a month.",
    "Any child who asks shall be taught to read.",
    "No oak shall be felled unless two are planted.",
    "Geese shall have the right of way on market days.",
    "Debts older than seven years are forgiven.",
)
RECEPTIONS = (
    "The people cheer, and the treasurer weeps.",
    "It is obeyed in the towns, and politely ignored in the hills.",
    "There is grumbling at first, but soon everybody claims to have thought of it.",
    "A ballad is made about it, and is mostly kind.",
)


def town_name(rng: Random, taken: Collection[str]) -> str:
    return _unused(rng, map("".join, product(_ROOTS.split(), _TOWNS.split())), taken)


def region_name(rng: Random, taken: Collection[str]) -> str:
    return _unused(rng, map(" ".join, product(_ROOTS.split(), _LANDS.split())), taken)


def army_name(rng: Random, taken: Collection[str]) -> str:
    return _unused(rng, map(" ".join, product(["The"], _COLOURS.split(), _HOSTS.split())), taken)


def _unused(rng: Random, names: Iterable[str], taken: Collection[str]) -> str:
    every = list(names)
    name = rng.choice([each for each in every if each not in taken] or every)
    numbered = (f"{name} {number}" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def treaty(rng: Random, is_public: bool, place: str, us: str, them: str) -> tuple[str, str]:
    """Its title and its terms."""
    title, terms = rng.choice(list((_PACTS if is_public else _SECRET_PACTS).items()))
    return title.format(place=place[:60]), terms.format(us=us, them=them)
