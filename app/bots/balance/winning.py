"""Whether anybody wins more often than luck would explain."""

from collections.abc import Iterable, Sequence

from app.bots.balance.analyser import Contender, Finding
from app.bots.balance.figures import Share

SIGNIFICANCE = 0.05
NEARLY_ALWAYS = 0.85
TOO_FEW = 20
"""With fewer games, finding no favourite says nothing."""
ADVICE = (
    "Replay some of the seeds below before you change anything, since the fault may be the bots’. "
    "Then try the figures that the pack marks “ours”, and rehearse the same seeds again."
)


def shares(contenders: Iterable[str], winners: Sequence[str | None]) -> dict[str, Share]:
    """By each contender's id, its share of the games. `winners` has one for each game."""
    return {key: Share(winners.count(key), len(winners)) for key in contenders}


def is_favoured(wins: Share, contenders: int) -> bool:
    """With Bonferroni's correction, since the best of many contenders looks good by luck."""
    return contenders > 1 and wins.chance_of_as_many(1 / contenders) * contenders < SIGNIFICANCE


def verdict(contenders: Sequence[Contender], nobody: str) -> Finding:
    """`nobody` is the game's way to say that there is no favourite: `Neither side`."""
    name, _, wins = max(contenders, key=lambda each: each.wins.hits)
    decided = Share(wins.hits, sum(each.wins.hits for each in contenders))
    if not decided.out_of:
        return Finding("Nobody ever wins", "Every game ended level.", ADVICE)
    detail = (
        f"{name} won {wins.in_full}, which is {wins}. "
        f"With the margin of error, the bots’ true rate is {wins.margin_in_words}."
    )
    if not is_favoured(decided, len(contenders)):
        if wins.out_of < TOO_FEW:
            return Finding("Too few games to say who is ahead", detail, "Play 200 or so.")
        return Finding(f"{nobody} is clearly ahead", detail)
    if wins.value >= NEARLY_ALWAYS:
        return Finding(f"{name} nearly always wins", detail, ADVICE)
    is_lopsided = decided.value >= min(2 / len(contenders), 2 / 3)
    return Finding(f"{name} has the upper hand", detail, ADVICE * is_lopsided)
