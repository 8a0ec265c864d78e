"""How a table is opened."""

from msgspec import Struct

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.lessons import Lesson
from thirtyone_tui.rules import Rules


class Setup(Struct, frozen=True):
    """What a table opens with. A resumed evening keeps its own title and rules.

    Raises `BadInputError` for more seats than the rules have.
    """

    title: str
    rules: Rules
    robots: tuple[str, ...] = ()
    """The level of each robot."""
    pace: float = 1.0
    """The seconds that a robot waits, so that people can follow."""
    start_at: int | None = None
    games: int | None = None
    """The table closes after this many games."""
    headless: bool = False
    coach: bool = False
    solo: bool = False
    lesson: Lesson | None = None
    named_after: str = ""
    """The host's name, if they gave the table no title."""
    stake_is_chosen: bool = False
    """The host asked for the stake in `rules`, which may be the game's default too."""

    @property
    def keeps_books(self) -> bool:
        """Whether the table's games go into this laptop's ledger."""
        return self.lesson is None

    def __post_init__(self) -> None:
        most = self.rules.most_players
        wanted = max(len(self.robots) + (not self.headless), self.start_at or 0)
        if wanted > most:
            raise BadInputError(
                _(
                    "{game} has cards for {most} players at most, not {wanted}.",
                    game=self.rules.title,
                    most=most,
                    wanted=wanted,
                )
            )
