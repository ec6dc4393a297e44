"""Treaties. One side has a draft written down, and the other shows an umpire proof, or ends it."""

from app.bots.urr.teams.bot import TeamBot, ids
from umpire.text.words import capital
from umpire.urr.views.people.diplomacy import AgreementView

TITLES = "Pact", "Treaty", "Accord", "Concord", "Covenant", "Compact", "Understanding"
TREATY_NAMES = (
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
DUEL_CHANCE = 0.2
"""How often a meeting ends with weapons drawn."""


def _in_force(bot: TeamBot) -> list[AgreementView]:
    return [a for a in bot.view.agreements if bot.team in a.parties and not a.ended]


def _partner(bot: TeamBot, agreement: AgreementView) -> str:
    return next(party for party in agreement.parties if party != bot.team)


def propose(bot: TeamBot) -> None:
    """A leader courts a neutral. A neutral with no master offers its troops for hire."""
    bound = {_partner(bot, agreement) for agreement in _in_force(bot)}
    teams = bot.view.teams
    if bot.turns_left < 3:
        return
    if bot.leads:
        free = [key for key in teams if teams[key].allegiance == "neutral" and key not in bound]
        if (neutral := bot.pick(free)) and bot.maybe(0.8):
            _court(bot, neutral)
    elif bot.side == "neutral" and not bound and bot.army() and bot.maybe(0.08):
        _hire_out(bot, bot.handbook.leaders["prince"])


def _meet(bot: TeamBot, other: str) -> list[str]:
    """The two who met, or nobody."""
    ours = bot.pick(bot.people())
    theirs = bot.pick(bot.handbook.roles.get(other, ()))
    if not (ours and theirs):
        return []
    meetings = bot.handbook.meetings
    place = bot.pick(list(meetings.places)) or bot.handbook.vales.city_region
    how = {ours: bot.pick(meetings.ways_there)} if meetings.ways_there else {}
    if not bot.ask("record_meeting", characters=[ours, theirs], place=place, how=how):
        return []
    if bot.maybe(DUEL_CHANCE) and bot.ask("begin_duel", a=ours, b=theirs):
        return []
    return [ours, theirs]


def _draft(bot: TeamBot, other: str, gist: str) -> str | None:
    if not (signers := _meet(bot, other)):
        return None
    written = " ".join(agreement.text for agreement in bot.view.agreements)
    name = bot.pick([name for name in TREATY_NAMES if name not in written] or TREATY_NAMES)
    bot.ask(
        "record_agreement",
        parties=[bot.team, other],
        text=f"The {bot.pick(TITLES)} of {name}. {capital(gist)}.",
        secret=bot.maybe(0.7),
        signed_by=signers,
    )
    return next((a.id for a in _in_force(bot) if other in a.parties), None)


def _court(bot: TeamBot, neutral: str) -> None:
    gold = min(bot.gold // 25 * 5, 60)
    pay = f"for {gold} gold from {bot.name()}" if gold else "for honour alone"
    gist = f"{bot.name(neutral)} will {CAUSES[bot.side]}, {pay}"
    if agreement := _draft(bot, neutral, gist):
        if gold:
            bot.ask("agree_payment", agreement=agreement, payer=bot.team, to=neutral, amount=gold)
        bot.ask("agree_side", agreement=agreement, who=neutral, allegiance=bot.side)


def _hire_out(bot: TeamBot, master: str) -> None:
    units = ids(bot.army())[:2]
    gist = f"{bot.name()} will lend troops to {bot.name(master)}, and ask no questions"
    if agreement := _draft(bot, master, gist):
        terms = {"agreement": agreement}
        bot.ask("agree_loan", **terms, to=master, units=units)
        wage = {"amount": 2 * len(units), "often": "every_week"}
        bot.ask("agree_payment", **terms, payer=master, to=bot.team, **wage)


def answer(bot: TeamBot) -> None:
    """Each draft that another team has had written down."""
    for agreement in _in_force(bot):
        if agreement.proven or agreement.parties[0] == bot.team:
            continue
        if _is_welcome(bot, agreement.parties[0]):
            bot.ask("prove_agreement", agreement=agreement.id)
        else:
            bot.ask("end_agreement", agreement=agreement.id, how="ended", by=bot.team)
    keep_terms(bot)


def _is_welcome(bot: TeamBot, suitor: str) -> bool:
    if bot.leads:
        return bot.gold > 0
    love = bot.temper.love_of_urr
    is_urr = bot.view.teams[suitor].allegiance == "urr"
    return bot.maybe(0.3 + 0.7 * (love if is_urr else 1 - love))


def keep_terms(bot: TeamBot) -> None:
    """A team keeps its word, unless it cannot, has joined the other side, or is a rogue."""
    for agreement in (agreement for agreement in bot.view.agreements if agreement.dues):
        partner = bot.view.teams[_partner(bot, agreement)]
        for due in agreement.dues:
            if agreement.ended:  # Lent troops go home all the same.
                bot.ask("carry_out_term", due=due.id)
            if agreement.ended or due.team != bot.team:
                continue
            are_foes = {bot.side, partner.allegiance} == {"prince", "urr"}
            if are_foes or bot.maybe(0.25 * (1 - bot.temper.honour)):
                bot.ask("end_agreement", agreement=agreement.id, how="broken", by=bot.team)
                break
            is_evaded = due.week and bot.maybe(0.5 * (1 - bot.temper.honour))
            if is_evaded or not bot.ask("carry_out_term", due=due.id):
                bot.ask("pass_over_term", due=due.id)
