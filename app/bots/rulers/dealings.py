"""What a Ruler sends to the others, and how it answers them."""

from app.bots.rulers import phrases
from app.bots.rulers.ruler import Ruler
from umpire.rulers.pack.goods import BASICS
from umpire.rulers.views.dealings import LetterView


def answer(ruler: Ruler, letter: LetterView, is_swayed: bool | None = None) -> bool:
    """`is_swayed` is the result of a roll to sway, which then decides the answer."""
    if letter.kind == "message":
        mood = "cold" if ruler.resents(letter.sender) else "warm"
        return ruler.do("reply", letter=letter.id, text=ruler.pick(phrases.REPLIES[mood]))
    agrees = _likes(ruler, letter) if is_swayed is None else is_swayed
    return (agrees and _say(ruler, letter, True)) or _say(ruler, letter, False)


def _say(ruler: Ruler, letter: LetterView, accepts: bool) -> bool:
    text = ruler.pick(phrases.ANSWERS[letter.kind, accepts])
    return ruler.do("reply", letter=letter.id, accepts=accepts, text=text)


def _likes(ruler: Ruler, letter: LetterView) -> bool:
    temper = ruler.temper
    if letter.kind == "treaty":
        is_sore = ruler.resents(letter.sender, 2)
        goodwill = 0.5 + temper.sociable / 2 - temper.warlike / 3 - is_sore / 3
        return letter.sender not in ruler.allies and ruler.maybe(goodwill)
    if letter.wants_location:
        is_idle = any(at.id == letter.wants_location for at in ruler.occupied)
        return is_idle and ruler.maybe(1 - temper.warlike / 2)
    is_fair = letter.gives.total + 3 * bool(letter.gives_location) >= letter.wants.total
    return is_fair and not ruler.resents(letter.sender)


def unanswered(ruler: Ruler) -> list[LetterView]:
    """Offers, and messages whose Messenger still waits to carry a reply for free."""
    offers = [it for it in ruler.inbox if it.needs_an_answer and it.is_an_offer]
    return offers + [it for it in ruler.inbox if it.kind == "message" and not it.postage]


def _not_lately_written_to(ruler: Ruler) -> list[str]:
    return [each for each in ruler.neighbours if not ruler.has_lately_written_to(each)]


def _is_at_an_assembly(ruler: Ruler) -> bool:
    return any(it.is_open and ruler.realm in (it.host, *it.guests) for it in ruler.view.assemblies)


def propose_treaty(ruler: Ruler) -> bool:
    keenness = ruler.temper.sociable * (1 if _is_at_an_assembly(ruler) else 0.25)
    allies = ruler.allies
    if len(allies) > 1 or not ruler.maybe(keenness):
        return False
    if not (strangers := [each for each in _not_lately_written_to(ruler) if each not in allies]):
        return False
    other = next(filter(ruler.resents, strangers), None) or ruler.pick(strangers)
    is_public = ruler.maybe(0.55 + ruler.temper.faithful / 2)
    places = [town.name for _, town in ruler.towns] + [region.name for region in ruler.regions]
    names = (ruler.view.teams[realm].name for realm in (ruler.realm, other))
    title, text = phrases.treaty(ruler.rng, is_public, ruler.pick(places), *names)
    return ruler.do("draft_treaty", to=other, title=title, text=text, public=is_public)


def ransom(ruler: Ruler) -> bool:
    """Offer goods for one of its Locations that another Realm occupies."""
    lost = [at for region in ruler.regions for at in region.locations if at.occupier]
    if not lost or ruler.purse.materials < 2 or ruler.maybe(ruler.temper.warlike + 0.2):
        return False
    at = ruler.pick(lost)
    return not ruler.has_lately_written_to(str(at.occupier)) and ruler.do(
        "offer_exchange",
        to=at.occupier,
        gives={"materials": 2},
        wants_location=at.id,
        text=ruler.pick(phrases.RANSOMS).format(place=at.name),
    )


def trade(ruler: Ruler) -> bool:
    """Offer what it has most of for what it has least of."""
    left = ruler.purse
    scarce, *_, plenty = sorted(BASICS, key=lambda basic: left[basic])
    if left[plenty] < 2 or left[scarce] or not ruler.maybe(ruler.temper.sociable * 0.5):
        return False
    friends = [each for each in _not_lately_written_to(ruler) if not ruler.resents(each)]
    text = ruler.pick(phrases.OFFERS).format(gives=plenty.title(), wants=scarce.title())
    return bool(friends) and ruler.do(
        "offer_exchange", to=ruler.pick(friends), gives={plenty: 2}, wants={scarce: 1}, text=text
    )


def write(ruler: Ruler) -> bool:
    if not ruler.maybe(ruler.temper.sociable * 0.25):
        return False
    if not (others := _not_lately_written_to(ruler)):
        return False
    other, teams = ruler.pick(others), ruler.view.teams
    mood = "foe" if ruler.resents(other) else "ally" if other in ruler.allies else "stranger"
    text = ruler.pick(phrases.MESSAGES[mood]).format(
        us=teams[ruler.realm].name, them=teams[other].name, ruler=teams[other].ruler
    )
    return ruler.do("send_messenger", to=other, text=text)


def host_assembly(ruler: Ruler) -> bool:
    is_called = any(ruler.realm in (it.host, *it.guests) for it in ruler.view.assemblies)
    if is_called or not ruler.maybe(ruler.temper.sociable * 0.12):
        return False
    return bool(guests := ruler.neighbours) and ruler.do("host_assembly", guests=guests)


def send_agent(ruler: Ruler) -> bool:
    if not ruler.maybe((1.2 - ruler.temper.faithful) * 0.15):
        return False
    if not (abroad := [r for r in ruler.nearby(1) if r.owner not in (None, ruler.realm)]):
        return False
    region = ruler.pick(abroad)
    mission = ruler.pick(phrases.MISSIONS).format(place=region.name)
    return ruler.do("send_agent", region=region.id, mission=mission)
