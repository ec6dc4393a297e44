"""What people meant by their answers. Each that is not understood is asked about once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from app.features.cast import headings, ticks
from app.features.cast.choices import WISHES, Answer, Topic
from app.features.cast.names import ANY_TEAM, Names, quoted
from app.features.cast.tables import Table
from app.system.spreadsheets.rows import Row
from umpire.text.words import plain


@dataclass(slots=True)
class Question:
    """A text that people wrote, and what it is taken to mean."""

    topic: Topic
    text: str
    means: str | None
    """None while nobody has said."""
    fault: str
    likely: dict[str, str]
    """The meanings to offer first, each with its label."""
    rows: set[int] = field(default_factory=set)


class Answers:
    def __init__(self, table: Table, given: Sequence[Answer], names: Names) -> None:
        self.questions: dict[tuple[Topic, str], Question] = {}
        self._table, self._columns, self._names = table, table.columns, names
        self._given = {(it.topic, plain(it.text)): it.means for it in given}
        self._order = {key: place for place, key in enumerate(self._given)}
        self._texts = {
            topic: {self._columns.text(row, topic) for row in table.rows} for topic in ticks.OPTIONS
        }
        self._teams_in = {
            c: names.team_in_heading(self._columns.header[c]) for c in self._columns.of(*WISHES)
        }

    def teams(self, row: Row, column: int, has_role: bool = False) -> list[str]:
        """Those that a cell names. A role settles which of the Dwarves is meant."""
        found = []
        for text, teams in self._names.teams_in(row[column]):
            if len(teams) != 1 and not (teams and has_role):
                means = self._ask("team", text, row) or ANY_TEAM
                teams = [team for _, some in self._names.teams_in(means) for team in some]
            found += teams
        return list(dict.fromkeys(found))

    def wishes(self, row: Row) -> list[str]:
        """A form may also have a column for each team, in which people rank it or tick it."""
        ranked: list[tuple[int, str]] = []
        for column, team in self._teams_in.items():
            if not team:
                rank = WISHES.index(self._columns.meanings[column])
                ranked += ((rank, it) for it in self.teams(row, column))
            elif (place := headings.rank_of(plain(row[column]))) is not None:
                ranked.append((place, team))
            elif ticks.yes_or_no(row[column]) or self._names.is_team(row[column]):
                ranked.append((0, team))
        return list(dict.fromkeys(team for _, team in sorted(ranked, key=lambda it: it[0])))

    def role(self, row: Row) -> str:
        text = self._columns.text(row, "role")
        return text if self._names.knows_role(text) else self._ask("role", text, row) or ""

    def tick(self, topic: Topic, row: Row) -> str | None:
        if not self._columns.of(topic):
            return None
        return self._ask(topic, self._columns.text(row, topic), row)

    def _ask(self, topic: Topic, text: str, row: Row) -> str | None:
        if (key := (topic, plain(text))) not in self.questions:
            self.questions[key] = self._question(topic, text)
        self.questions[key].rows.add(row.number)
        return self.questions[key].means

    def _question(self, topic: Topic, text: str) -> Question:
        names = self._names
        means = next((it for it in self._said(topic, text) if self._fits(topic, it)), None)
        if topic == "team":
            return Question(topic, text, means, *names.doubt_of_team(text))
        if topic == "role":
            return Question(topic, text, means, *names.doubt_of_role(text))
        heading = self._columns.text(self._columns.header, topic)
        means = means or ticks.guess(topic, text, heading, self._texts[topic])
        fault = f"{quoted(text)} does not say whether photos are welcome."
        return Question(topic, text, means, fault, ticks.OPTIONS[topic])

    def _said(self, topic: Topic, text: str) -> Iterator[str]:
        """The latest first."""
        keys = [key for key in ((topic, plain(text)), (None, plain(text))) if key in self._given]
        return (self._given[key] for key in sorted(keys, key=lambda key: -self._order[key]))

    def _fits(self, topic: Topic, means: str) -> bool:
        """A team or role that was chosen for an earlier export may have left the pack since."""
        if topic == "team":
            return all(teams for _, teams in self._names.teams_in(means))
        return self._names.knows_role(means) if topic == "role" else means in ticks.OPTIONS[topic]
