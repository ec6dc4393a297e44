"""The Treaties that were made, and who renounced them or marched against them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.report.rulers.past import Past, Span
from printables.report.tables import Table, table
from umpire.rulers.diplomacy.treaties import TreatyMade, between
from umpire.rulers.state.pieces import Treaty
from umpire.rulers.war.conflicts import ConflictArose
from umpire.text.words import listed


@dataclass(frozen=True, slots=True)
class Pact:
    treaty: Treaty
    title: str
    terms: str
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


def pacts(past: Past) -> list[Pact]:
    marches: dict[str, dict[str, int]] = {}
    for span in past.turns:
        for treaty, realm in breaches(span):
            marches.setdefault(treaty.id, {}).setdefault(realm, span.turn)
    made = (past.now.treaties[event.treaty.id] for event in past.campaign.events(TreatyMade))
    return [_pact(past, treaty, marches.get(treaty.id, {})) for treaty in made]


def _pact(past: Past, it: Treaty, marches: dict[str, int]) -> Pact:
    said = [
        f"{past.name(realm)} marched against {past.name(other_party(it, realm))} "
        f"in {past.when(turn)}."
        for realm, turn in marches.items()
    ]
    if it.until:
        said.append(f"{past.name(it.renounced_by)} renounced it in {past.when(it.until)}.")
    kept = "It held to the end." if past.now.outcome else "It holds."
    return Pact(it, it.title, it.text, [*marches], " ".join(said) or kept)


def as_table(past: Past, made: Sequence[Pact]) -> Table:
    def row(pact: Pact) -> Sequence[object]:
        it, breakers = pact.treaty, listed(map(past.name, pact.broken_by))
        parties, by = listed(map(past.name, it.parties)), it.renounced_by
        ending = by and past.name(by), it.until, breakers
        return it.since, pact.title, parties, it.public, pact.terms, *ending

    ending = "Renounced by", "Renounced in turn", "Marched against by"
    return table(["Turn", "Treaty", "Parties", "Public", "Terms", *ending], map(row, made))
