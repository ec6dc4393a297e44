"""The Treaties that were made, and who renounced them or marched against them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.report.rulers.history import History, Span
from printables.report.tables import Table, table
from umpire.rulers.diplomacy.treaties import TreatyMade, between
from umpire.rulers.state.pieces import Treaty
from umpire.rulers.war.conflicts import ConflictArose
from umpire.text.words import listed


@dataclass(frozen=True, slots=True)
class Pact:
    treaty: Treaty
    broken_by: Sequence[str]
    fate: str

    @property
    def verdict(self) -> str:
        return "Broken" if self.broken_by else "Renounced" if self.treaty.until else "Kept"


def other_party(treaty: Treaty, realm: str) -> str:
    return next(party for party in treaty.parties if party != realm)


def breaches(span: Span) -> Iterator[tuple[Treaty, str]]:
    """Each attack by one party on the other while it was in force, whatever its terms say."""
    for arose, moment in span.each(ConflictArose):
        it = arose.conflict
        for treaty in between(moment.before, it.attacker, it.defender):
            yield treaty, it.attacker


def pacts(history: History) -> list[Pact]:
    marches: dict[str, dict[str, int]] = {}
    for span in history.turns:
        for treaty, realm in breaches(span):
            marches.setdefault(treaty.id, {}).setdefault(realm, span.last.turn)
    made = (history.now.treaties[event.treaty.id] for event in history.game.events(TreatyMade))
    return [_pact(history, treaty, marches.get(treaty.id, {})) for treaty in made]


def _pact(history: History, it: Treaty, marches: dict[str, int]) -> Pact:
    said = [
        f"{history.name(realm)} marched against {history.name(other_party(it, realm))} "
        f"in {history.when(turn)}."
        for realm, turn in marches.items()
    ]
    if it.until:
        said.append(f"{history.name(it.renounced_by)} renounced it in {history.when(it.until)}.")
    kept = "It held to the end." if history.now.outcome else "It holds."
    return Pact(it, [*marches], " ".join(said) or kept)


def as_table(history: History, made: Sequence[Pact]) -> Table:
    def row(pact: Pact) -> Sequence[object]:
        it, breakers = pact.treaty, listed(map(history.name, pact.broken_by))
        parties, by = listed(map(history.name, it.parties)), it.renounced_by
        ending = by and history.name(by), it.until, breakers
        return it.since, it.title, parties, it.public, it.text, *ending

    ending = "Renounced by", "Renounced in turn", "Marched against by"
    return table(["Turn", "Treaty", "Parties", "Public", "Terms", *ending], map(row, made))
