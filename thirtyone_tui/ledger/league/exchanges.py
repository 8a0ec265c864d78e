"""The exchanges with all the other laptops at one table. It has no socket and no clock, but it waits for the disk."""

from collections.abc import Iterator
from typing import NamedTuple

from thirtyone_protocol import PersonId
from thirtyone_tui.ledger.league.sharing import LeagueTerms, Shareable
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.transfer.channel import REQUEST_BOX_BYTES, ChannelEnd, address_of
from thirtyone_tui.ledger.transfer.exchange import Exchange


class Packet(NamedTuple):
    to: PersonId
    data: bytes


class Exchanges:
    """One exchange for each person who has greeted this laptop on one connection to a table."""

    def __init__(self, ledger: EntryStore, end: ChannelEnd, shareable: Shareable) -> None:
        self._end = end
        self.terms = LeagueTerms(ledger, end.greeting.key.hex(), shareable)
        self._exchanges: dict[PersonId, Exchange] = {}

    @property
    def proved(self) -> dict[PersonId, Exchange]:
        """The exchanges with laptops that have proved their keys. Another app on this laptop is not among them."""
        own = self._end.greeting.key.hex()
        return {person: each for person, each in self._exchanges.items() if each.theirs and each.laptop != own}

    def renew(self, shareable: Shareable) -> None:
        """Goes on with a later league, or with other consents."""
        earlier = self.terms.shareable
        if shareable != earlier:
            self.terms.shareable, afresh = shareable, shareable.gives_less_than(earlier)
            for exchange in self._exchanges.values():
                exchange.offer_again(afresh=afresh)

    def receive(self, sender: PersonId, data: bytes) -> None:
        """Takes one laptop's packet. Raises `PlainError` if the consents cannot be saved."""
        if sender not in self._exchanges:
            self._exchanges[sender] = Exchange(self._end, address_of(sender), self.terms, REQUEST_BOX_BYTES)
        self._exchanges[sender].receive(data)

    def packets(self) -> Iterator[Packet]:
        """All the packets that can be sent now. The laptops take turns, also from one call to the next."""
        waiting = list(self._exchanges)
        for person in waiting:
            if data := self._exchanges[person].next_packet():
                self._exchanges[person] = self._exchanges.pop(person)
                waiting.append(person)
                yield Packet(person, data)
