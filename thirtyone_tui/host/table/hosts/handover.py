"""Offering the table to another laptop, and moving it there. No I/O."""

from msgspec.structs import replace

from thirtyone_protocol import PersonId, Phrase
from thirtyone_protocol.takeover import Hosts, NewHost
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.state.changes import Changes, Closed, Decision, goodbye, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import takeover as say


def offer(state: TableState, member: Member, to: PersonId | None) -> Decision:
    hosts = state.hosts or Hosts()
    if member.id != hosts.host and member != state.in_charge:
        return refuse(say.MAY_NOT_OFFER())
    if to is not None and to not in hosts.laptops:
        return refuse(say.CANNOT_HOST())
    if to == hosts.asked:
        return []
    said = say.TABLE_STAYS() if to is None else say.HOST_ASKED(name=state.evening.members[to].name)
    return [replace(hosts, asked=to, agreed=False), notice(said)]


def answer(state: TableState, member: Member, *, yes: bool) -> Decision:
    hosts = state.hosts
    if hosts is None or hosts.asked != member.id:
        return refuse(say.NOT_ASKED())
    if not yes:
        return [replace(hosts, asked=None, agreed=False), notice(say.HOST_DECLINED(name=member.name))]
    return [] if hosts.agreed else [replace(hosts, agreed=True), notice(say.HOST_AGREED(name=member.name))]


def note_laptops(state: TableState, laptops: tuple[PersonId, ...]) -> Changes:
    """Notes which laptops could take the table. An offer lapses when that person is no longer here."""
    host = next((member.id for member in state.present() if state.is_hosting(member)), None)
    hosts = replace(state.hosts or Hosts(), host=host, laptops=laptops)
    if hosts.asked is not None and not state.is_here(hosts.asked):
        hosts = replace(hosts, asked=None, agreed=False)
        yield notice(say.TABLE_STAYS())
    if hosts != state.hosts:
        yield hosts


def move_when_due(state: TableState) -> Changes:
    hosts, evening = state.hosts, state.evening
    if hosts is None or hosts.asked is None or not hosts.agreed or state.closed or state.is_closing:
        return
    if hosts.asked in hosts.laptops and not evening.guest_log.is_hand_in_play:
        yield moved(say.HANDED_OVER(name=evening.members[hosts.asked].name), NewHost(person=hosts.asked))


def moved(phrase: Phrase, new_host: NewHost) -> Closed:
    return Closed(suspended=True, last_words=replace(goodbye("suspended", phrase), new_host=new_host))
