"""Agreements between teams: written down, proven, and in the end broken or ended."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from umpire.engine.fields import Flag, Id, Pick, Text
from umpire.engine.immutable import changed, find
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station
from umpire.text.words import capital, listed
from umpire.urr.base import CharacterId, Command, Event, Tap, TeamId
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Agreement

PartyId = Annotated[Id, Pick("parties_to_it")]


def is_known_to(agreement: Agreement, station: Station) -> bool:
    return not agreement.secret or any(map(station.knows_team, agreement.parties))


def title(state: State, agreement: Agreement) -> str:
    parties = listed(state.team_name(party) for party in agreement.parties)
    return f"the {'secret ' * agreement.secret}agreement between {parties}"


def for_the_parties(agreement: Agreement, text: str) -> Line:
    gist = "An entry about a secret agreement." if agreement.secret else None
    return told(text, *agreement.parties, gist=gist)


def line(agreement: Agreement, text: str) -> Line:
    text = capital(text)
    return for_the_parties(agreement, text) if agreement.secret else public(text)


class AgreementMade(Event):
    tag = "agreement_made"
    id: str
    parties: tuple[str, ...]
    text: str
    secret: bool
    signed_by: tuple[str, ...]

    def apply(self, state: State) -> State:
        return replace(state, agreements={**state.agreements, self.id: self._agreement(state)})

    def tell(self, state: State) -> Iterator[Line]:
        agreement = self._agreement(state)
        signers = listed(state.characters[key].name for key in self.signed_by)
        signed = f", signed by {signers}" if signers else ""
        yield line(agreement, f"{title(state, agreement)}{signed}: {self.text}")

    def _agreement(self, state: State) -> Agreement:
        turn = state.turn.number
        return Agreement(self.id, turn, self.parties, self.text, self.secret, self.signed_by)


class AgreementEvent(Event):
    agreement: str

    def changed(self, state: State, **changes: Any) -> State:
        return replace(state, agreements=changed(state.agreements, self.agreement, **changes))

    def title(self, state: State) -> str:
        return title(state, state.agreements[self.agreement])

    def line(self, state: State, text: str) -> Line:
        return line(state.agreements[self.agreement], text)


class AgreementProven(AgreementEvent):
    tag = "agreement_proven"

    def apply(self, state: State) -> State:
        return self.changed(state, proven_in=state.turn.week)

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(state, f"An umpire has seen proof of {self.title(state)}.")


class RecordAgreement(Command):
    """Write down what teams have promised each other. Terms that the console keeps come next."""

    tag = "record_agreement"
    label = "Record an agreement"

    parties: Annotated[tuple[TeamId, ...], Field(max_length=20)] = ()
    """At least two."""
    text: Text
    secret: Flag = True
    proven: Flag = False
    signed_by: Annotated[tuple[CharacterId, ...], Field(max_length=20)] = ()

    def check_fields(self) -> None:
        if len(set(self.parties)) < 2:
            raise ValueError("Tick at least two parties")

    def decide(self, tap: Tap) -> None:
        signers = [tap.state.playing(key) for key in dict.fromkeys(self.signed_by)]
        for signer in signers:
            if signer.team not in self.parties:
                team = tap.state.team_name(signer.team)
                raise Refusal(f"{signer.name} cannot sign unless {team.does('are')} a party.")
        tap.emit(
            AgreementMade(
                id=tap.new_id,
                parties=tuple(dict.fromkeys(self.parties)),
                text=self.text,
                secret=self.secret,
                signed_by=tuple(signer.id for signer in signers),
            )
        )
        if self.proven:
            tap.emit(AgreementProven(agreement=tap.new_id))


class AgreementCommand(Command):
    agreement: Annotated[Id, Pick("agreements")]

    def in_force(self, state: State, *teams: str | None) -> Agreement:
        """The agreement, which must be in force, and have these teams as parties."""
        agreement = find(state.agreements, self.agreement, "agreement")
        if agreement.ended:
            raise Refusal(f"That agreement has been {agreement.ended}.")
        for team in teams:
            if team and team not in agreement.parties:
                raise Refusal(f"{state.team_name(team).does('are')} not party to that agreement.")
        return agreement


class ProveAgreement(AgreementCommand):
    """You have seen it in writing. Its terms now come up as they fall due."""

    tag = "prove_agreement"
    label = "I have seen proof"

    def decide(self, tap: Tap) -> None:
        if self.in_force(tap.state).proven_in:
            raise Refusal("An umpire has already seen proof of that.")
        tap.emit(AgreementProven(agreement=self.agreement))


class AgreementEnded(AgreementEvent):
    tag = "agreement_ended"
    how: Literal["broken", "ended"]
    by: str | None

    def apply(self, state: State) -> State:
        return self.changed(state, ended=self.how, ended_by=self.by, settled_in={})

    def tell(self, state: State) -> Iterator[Line]:
        by = state.team_name(self.by) if self.by else "all its parties"
        yield self.line(state, f"{self.title(state)} is {self.how} by {by}.")


class EndAgreement(AgreementCommand):
    """Nothing more falls due, except that lent units go home."""

    tag = "end_agreement"
    label = "Break or end an agreement"
    topic = "Agreements"

    how: Annotated[Literal["broken", "ended"], Field(title="It is")]
    by: Annotated[PartyId | None, Field(title="By whom, unless all agree to end it")] = None
    """One of its parties. A breach needs it."""

    def check_fields(self) -> None:
        if self.how == "broken" and self.by is None:
            raise ValueError("Say who broke it")

    def decide(self, tap: Tap) -> None:
        self.in_force(tap.state, self.by)
        tap.emit(AgreementEnded(agreement=self.agreement, how=self.how, by=self.by))
