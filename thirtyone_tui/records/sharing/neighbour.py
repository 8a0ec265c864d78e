"""Another laptop at the table, as a screen is told of it."""

from typing import NamedTuple

from thirtyone_protocol import PersonId


class Neighbour(NamedTuple):
    person: PersonId
    key: str
    """Its lasting public key, in hex."""
    has_agreed: bool
    """To share with this laptop."""
    is_worth_asking: bool
    """One of the two has games from another evening."""
    received: int
    """Games, from it."""
    is_fetching: bool
    name: str = ""
    """The person's, which only the table knows."""
