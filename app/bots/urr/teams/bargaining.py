"""Treaties. One side has a draft written down, and the other shows an umpire proof, or ends it."""

from app.bots.urr.teams.council import Council, ids
from umpire.text.words import capital
from umpire.urr.views.people.diplomacy import AgreementView

TITLES = "Pact", "Treaty", "Accord", "Concord", "Covenant", "Compact", "Understanding"
TOKENS = (
    "the Two Candles",
    "the Broken Cart",
    "the Long Spoon",
    "the Wet Thursday",
    "the Seventh Cup",
    "the Borrowed Tent",
    "the Crooked Bridge",
    "the Empty Barn",
    "the Midnight Oil",
    "the Three Geese",
    "the Cold Supper",
    "the Low Door",
)
CAUSES = {"prince": "march under the Prince’s banner", "urr": "stand by the free city"}
QUARRELS = 0.2
"""How often a meeting ends with weapons drawn."""


def _standing(council: Council) -> list[AgreementView]:
    return [a for a in council.view.agreements if council.team in a.parties and not a.ended]


def _partner(council: Council, agreement: AgreementView) -> str:
    return next(party for party in agreement.parties if party != council.team)


def propose(council: Council) -> None:
    """A leader courts a neutral. A neutral with no master offers its troops for hire."""
    bound = {_partner(council, agreement) for agreement in _standing(council)}
    teams = council.view.teams
    if council.turns_left < 3:
        return
    if council.leads:
        free = [key for key in teams if teams[key].allegiance == "neutral" and key not in bound]
        if (neutral := council.pick(free)) and council.maybe(0.8):
            _court(council, neutral)
    elif council.side == "neutral" and not bound and council.army() and council.maybe(0.08):
        _hire_out(council, council.handbook.leaders["prince"])


def _meet(council: Council, other: str) -> list[str]:
    """The two who met, or nobody."""
    ours = council.pick(council.people())
    theirs = council.pick(council.handbook.roles.get(other, ()))
    if not (ours and theirs):
        return []
    meetings = council.handbook.meetings
    place = council.pick(list(meetings.places)) or council.handbook.vales.city_region
    how = {ours: council.pick(meetings.ways_there)} if meetings.ways_there else {}
    if not council.ask("record_meeting", characters=[ours, theirs], place=place, how=how):
        return []
    if council.maybe(QUARRELS) and council.ask("begin_duel", a=ours, b=theirs):
        return []
    return [ours, theirs]


def _draft(council: Council, other: str, gist: str) -> str | None:
    if not (signers := _meet(council, other)):
        return None
    written = " ".join(agreement.text for agreement in council.view.agreements)
    token = council.pick([token for token in TOKENS if token not in written] or TOKENS)
    council.ask(
        "record_agreement",
        parties=[council.team, other],
        text=f"The {council.pick(TITLES)} of {token}. {capital(gist)}.",
        secret=council.maybe(0.7),
        signed_by=signers,
    )
    return next((a.id for a in _standing(council) if other in a.parties), None)


def _court(council: Council, neutral: str) -> None:
    gold = min(council.gold // 25 * 5, 60)
    pay = f"for {gold} gold from {council.name()}" if gold else "for honour alone"
    gist = f"{council.name(neutral)} will {CAUSES[council.side]}, {pay}"
    if agreement := _draft(council, neutral, gist):
        if gold:
            council.ask(
                "agree_payment", agreement=agreement, payer=council.team, to=neutral, amount=gold
            )
        council.ask("agree_side", agreement=agreement, who=neutral, allegiance=council.side)


def _hire_out(council: Council, master: str) -> None:
    units = ids(council.army())[:2]
    gist = f"{council.name()} will lend troops to {council.name(master)}, and ask no questions"
    if agreement := _draft(council, master, gist):
        terms = {"agreement": agreement}
        council.ask("agree_loan", **terms, to=master, units=units)
        wage = {"amount": 2 * len(units), "often": "every_week"}
        council.ask("agree_payment", **terms, payer=master, to=council.team, **wage)


def answer(council: Council) -> None:
    """Each draft that another team has had written down."""
    for agreement in _standing(council):
        if agreement.proven or agreement.parties[0] == council.team:
            continue
        if _is_welcome(council, agreement.parties[0]):
            council.ask("prove_agreement", agreement=agreement.id)
        else:
            council.ask("end_agreement", agreement=agreement.id, how="ended", by=council.team)
    keep_terms(council)


def _is_welcome(council: Council, suitor: str) -> bool:
    if council.leads:
        return council.gold > 0
    love = council.temper.love_of_urr
    is_urr = council.view.teams[suitor].allegiance == "urr"
    return council.maybe(0.3 + 0.7 * (love if is_urr else 1 - love))


def keep_terms(council: Council) -> None:
    """A team keeps its word, unless it cannot, has joined the other side, or is a rogue."""
    for agreement in (agreement for agreement in council.view.agreements if agreement.dues):
        partner = council.view.teams[_partner(council, agreement)]
        for due in agreement.dues:
            if agreement.ended:  # Lent troops go home all the same.
                council.ask("carry_out_term", due=due.id)
            if agreement.ended or due.team != council.team:
                continue
            are_foes = {council.side, partner.allegiance} == {"prince", "urr"}
            if are_foes or council.maybe(0.25 * (1 - council.temper.honour)):
                council.ask("end_agreement", agreement=agreement.id, how="broken", by=council.team)
                break
            is_evaded = due.week and council.maybe(0.5 * (1 - council.temper.honour))
            if is_evaded or not council.ask("carry_out_term", due=due.id):
                council.ask("pass_over_term", due=due.id)
