"""Before the deal: who is here, tonight's game, and how to join."""

from textual.app import ComposeResult
from textual.containers import Container

from thirtyone_protocol import AddRobot, Deal, Person, Ready, Remove, Reply, Request, SitOut, Update
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import options
from thirtyone_tui.frontends.terminal.drawing import lobby as drawing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Cursor, Row
from thirtyone_tui.presenter import narration as say

_ALWAYS_SHOWN = ("lives", "stake")


class LobbyScreen(Dialog[None]):
    SCOPE = "lobby"
    CSS_PATH = "lobby.tcss"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._cursor = navigator, Cursor()
        self._old_news = {line for line in navigator.session.state.lines if line.kind != "chat"}

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            yield Picture(self._draw_people, id="people")
            yield Picture(self._draw_game, id="game")
            yield Picture(self._draw_door, id="door")

    def hear(self, reply: Reply | None) -> None:
        if isinstance(reply, Update) and reply.room and not reply.rulebook:
            self.problem = ""  # such as too few players, which may have just been put right
        super().hear(reply)

    def _draw_people(self, canvas: Canvas) -> None:
        ours = [seat.state.you for seat in self._navigator.seating.seats]
        drawing.draw_people(canvas, self._navigator.room, self._navigator.rulebook, ours)

    def _draw_game(self, canvas: Canvas) -> None:
        book, rows = self._navigator.rulebook, self._rows()
        area = drawing.draw_game(canvas, book, len(rows), options.expected_length(book))
        self._cursor.draw(canvas, area, rows, shown=self._navigator.in_charge)

    def _draw_door(self, canvas: Canvas) -> None:
        state, phones = self._navigator.session.state, self.shell.services.phones
        style = say.Style(ascii=canvas.look.ascii_only)
        lines = [line for line in state.lines if line not in self._old_news]
        talk = [say.line(line, self._navigator.room, state.you, style) for line in lines[-canvas.height :]]
        networked = self.shell.services.hosting or bool(self._navigator.room.addresses) or not state.in_charge
        key = self.dressed.keymap.label("add_seat")
        drawing.draw_door(
            canvas, self._navigator.room, phones.address if phones else "", talk, key, networked=networked
        )

    def _rows(self) -> list[Row]:
        """The options that most tables care about, and any that differ from the usual."""
        navigator = self._navigator
        book, (clock, *switches) = navigator.rulebook, options.table_rows(navigator)
        rules = [each for each in book.options if each.key in _ALWAYS_SHOWN or each.key in book.changes]
        others = [row for row in switches if row.value == "on" or row.label == self._cursor.key]
        rules += [each for each in book.options if each.key == self._cursor.key and each not in rules]
        rules.sort(key=book.options.index)
        return [options.game_row(navigator), *(options.option_row(navigator, each) for each in rules), clock, *others]

    def usual_frame(self) -> Frame:
        navigator = self._navigator
        keys = [Hint("add_robot", "Robot"), Hint("move_seats", "Seats")] * navigator.in_charge
        keys += [Hint("house_rules", "Rules"), *[Hint("phones", "Phones")] * self.shell.services.hosting]
        keys += [Hint("chat", "Chat"), Hint("help", "Help"), Hint("menu", "Menu")]
        prompt = self._hosts_prompt() if navigator.in_charge else self._guests_prompt()
        return Frame(navigator.room.title, "Waiting to start", prompt, keys)

    def _hosts_prompt(self) -> Prompt:
        change = Hint("up down left right", "Change the game")
        if missing := self._missing():
            robot = self.dressed.keymap.label("add_robot")
            text = f"{self._navigator.rulebook.title} needs {missing}. Wait for them, or press [{robot}] for a robot."
            return Prompt("YOU ARE THE HOST", text, [change])
        slow = self._not_ready()
        others = any(each.ready or each.robot for each in self._entrants() if each.id != self._navigator.room.in_charge)
        text = slow + " Everyone else is ready." * others if slow else "Everyone is ready."
        return Prompt("YOU ARE THE HOST", text, [Hint("confirm", "Deal the cards"), change], "lit")

    def _guests_prompt(self) -> Prompt:
        room, me = self._navigator.room, self._navigator.session.state.me
        host = room.person(room.in_charge)
        deals = f"{host.name if host else 'The host'} deals when everyone is here."
        if me is None or me.role == "watcher":
            return Prompt("YOU ARE WATCHING", deals)
        if me.sitting_out:
            return Prompt("YOU ARE SITTING OUT", deals, [Hint("confirm", "Deal me in after all")])
        if me.ready:
            return Prompt("YOU ARE READY", deals, [Hint("confirm", "Wait, not yet")])
        hints = [Hint("confirm", "I'm ready"), Hint("help", "Read the rules")]
        return Prompt("YOU HAVE A SEAT", f"Tonight's game is {self._navigator.rulebook.title}.", hints, "lit")

    def _players(self) -> list[Person]:
        return [each for each in self._navigator.room.people if each.role == "player" and not each.sitting_out]

    def _entrants(self) -> list[Person]:
        return [each for each in self._players() if each.presence == "here"]

    def _missing(self) -> str:
        missing = self._navigator.rulebook.fewest_players - len(self._entrants())
        return say.plural(missing, "more player") if missing > 0 else ""

    def _not_ready(self) -> str:
        ours = self._navigator.seating.seat_of
        slow = [each for each in self._entrants() if not (each.ready or each.robot or ours(each.id))]
        away = [each for each in self._players() if each.presence == "away"]
        return f"{_are(slow, 'still reading')} {_are(away, 'away, and would not be dealt in')}".strip()

    def do_confirm(self) -> None:
        navigator = self._navigator
        if not navigator.in_charge:
            me = navigator.session.state.me
            if me and me.sitting_out:
                navigator.session.send(SitOut(out=False))
            navigator.session.send(Ready(0, ready=not me or me.sitting_out or not me.ready))
        elif missing := self._missing():
            raise PlainError(f"{navigator.rulebook.title} needs {missing} before the cards can be dealt.")
        elif slow := self._not_ready():
            from thirtyone_tui.frontends.terminal.screens.choices import Question

            answers = [
                ("Deal the cards", "Help has the rules during the game too.", Deal(0)),
                ("Wait", "Back to the lobby.", None),
            ]
            question = Question("Deal now?", slow, answers, moot=lambda: navigator.room.phase != "lobby")
            self.shell.ask(question, navigator.order)
        else:
            navigator.order(Deal(0))

    def do_up(self) -> None:
        self._cursor.move(self._rows(), -1)

    def do_down(self) -> None:
        self._cursor.move(self._rows(), 1)

    def do_left(self) -> None:
        self._step(-1)

    def do_right(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        self._require_charge("change the game")
        if step := self._cursor.row(self._rows()).step:
            step(by)

    def do_add_robot(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.choices import Question

        self._require_charge("add a robot")
        levels: list[tuple[str, str, Request | None]] = [
            (name.title(), about, AddRobot(name)) for name, about in options.LEVELS.items()
        ]
        for robot in [each for each in self._entrants() if each.robot][-1:]:
            levels.append((f"One fewer: {robot.name} leaves", "Frees a seat.", Remove(robot.id)))
        self.shell.ask(Question("Add a robot", "How well should it play?", levels, first=1), self._navigator.order)

    def do_move_seats(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.seat_order import SeatOrderScreen

        self._require_charge("move the seats")
        self.shell.ask(SeatOrderScreen(self._navigator))

    def do_house_rules(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.house_rules import HouseRulesScreen

        self.shell.ask(HouseRulesScreen(self._navigator))

    def do_phones(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.phones import open_phones

        open_phones(self._navigator)

    def do_add_seat(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.people import add_seat

        add_seat(self._navigator)

    def do_chat(self) -> None:
        self.dressed.open("chat")

    def do_menu(self) -> None:
        self.dressed.open("menu")

    def _require_charge(self, deed: str) -> None:
        if not self._navigator.in_charge:
            raise PlainError(f"Only the host can {deed}.")


def _are(people: list[Person], what: str) -> str:
    who = say.listed([each.name for each in people]) if len(people) <= 2 else f"{len(people)} people"
    return f"{who} {'is' if len(people) == 1 else 'are'} {what}." if people else ""
