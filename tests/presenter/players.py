"""People at a real table who act only through the presenter. There is no socket, and the test turns the clock."""

import asyncio
from itertools import count
from random import Random

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.server.robot_worker import think
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.presenter.core.actions import AppCall
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.table.at_table import AtTable
from thirtyone_tui.presenter.wording.text import CARD_MARK
from thirtyone_tui.rules import build, from_rulebook

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gil", "Hal", "Ida", "Jo", "Kit", "Lou")
LAPTOP = Device(columns=76, commands=frozenset({"hide", "recount", "settings", "leave", "leave_for_good", "quit"}))
PHONE = Device(input="touch", commands=frozenset({"hide", "recount"}))
LINES = Device(input="lines", commands=frozenset({"leave", "leave_for_good", "quit"}))


def worked(controller, result):
    """Does any work on the league that a choice asked for, as the application would."""
    if not isinstance(call := result.command, AppCall):
        return result
    try:
        if work := call.command.work():
            asyncio.run(work)
    except PlainError as error:
        return controller.finish(call, error)._replace(done=False)
    return controller.finish(call)


class StackedDeck(Random):
    """Chooses the first dealer and the top of each deck. A shuffle sorts the deck by one `random` a card."""

    def __init__(self, seed, deck, deals):
        super().__init__(seed)
        self.keys = [top.index(card) - 99 if card in top else None for top in map(str.split, deals) for card in deck]

    def choice(self, seats):
        return max(seats)

    def random(self):
        key = self.keys.pop(0) if self.keys else None
        return super().random() if key is None else key


class Player:
    def __init__(self, evening, name, device, *, owner=False, watch=False):
        self.evening, self.owner, self.device = evening, owner, device
        self.hello = wire.Hello(wire.PROTOCOL_VERSION, name, next(evening.numbers).to_bytes(16, "big"), watch)
        self.hello = replace(self.hello, understands=(wire.EVENING,))
        self.state, self.controller, self.sent = SessionState(), None, []
        self.connect()

    @property
    def id(self):
        return self.state.you

    @property
    def scene(self):
        return self.controller.scene

    @property
    def offered(self):
        return [action.id for action in self.scene.actions() if not action.barred]

    @property
    def says(self):
        """The prompt's text, or the open dialog's, with each card as its two letters."""
        return " ".join(self.scene.dialog.text if self.scene.dialog else self.scene.prompt.text).replace(CARD_MARK, "")

    def action(self, action_id):
        return next(action for action in self.scene.actions() if action.id == action_id)

    def choose(self, *action_ids, value=""):
        """Each must be done. Returns the last one's command."""
        for action_id in action_ids:
            result = worked(self.controller, self.controller.choose(action_id, value))
            assert result.done, (action_id, self.scene.problem, self.offered)
            self.evening.deliver()
        return result.command

    def refusal(self, action_id, value=""):
        worked(self.controller, self.controller.choose(action_id, value))
        self.evening.deliver()
        return self.scene.problem

    def step(self, action_id, by=1):
        result = worked(self.controller, self.controller.step(action_id, by))
        self.evening.deliver()
        return result.done

    def use(self, **device):
        self.controller.device = replace(self.controller.device, **device)

    def connect(self):
        self.peer = next(self.evening.numbers)
        self.evening.peers[self.peer] = self
        self.evening.carry_out(self.evening.table.greet(self.peer, self.hello, self.evening.now, owner=self.owner))

    def drop(self):
        self.state.status = "reconnecting"
        self.controller.hear(None)
        self.evening.carry_out(self.evening.table.drop(self.peer, self.evening.now))

    def request(self, request):
        """Past the presenter, to set a test up."""
        self._send(request, self.id)
        self.evening.deliver()

    def hear(self, reply):
        self.state.hear(reply)
        if isinstance(reply, wire.Goodbye):
            self.state.status, self.state.goodbye, reply = "ended", reply, None
        elif isinstance(reply, wire.Update):
            self.state.status = "seated"
        if self.controller:
            self.controller.hear(reply)
        elif self.state.room:
            self.controller = Controller(AtTable(self.state, self._send, self.device))

    def _send(self, request, sender):
        if self.state.status == "seated":
            self.sent.append(request)
            peer = next((each.peer for each in self.evening.players if each.id == sender), self.peer)
            self.evening.on_the_way.append((peer, wire.RequestDecoder().feed(wire.encode(request))[0]))
        return self.state.status == "seated"


class Evening:
    """Ann is in charge. The last seat deals first, so she plays first. A deal lists cards in the order dealt."""

    def __init__(self, rules="scat", players=3, *deals, device=LAPTOP, names=NAMES, seed=1, robots=(), **setup):
        preset, *changes = rules.split()
        rules = build(preset, dict(change.split("=") for change in changes))
        self.setup = setup.pop("setup", None) or Setup("Our table", rules, robots, pace=0, **setup)
        self.now, self.numbers, self.peers, self.on_the_way, self.players = 1e9, count(), {}, [], []
        self.device, self.table = device, Table(self.setup, StackedDeck(seed, rules.cards, deals))
        self.carry_out(self.table.open(self.now))
        for name in names[:players]:
            self.join(name, owner=not (self.players or self.setup.headless))

    def __iter__(self):
        return iter(list(self.players))

    def join(self, name, device=None, **how):
        self.players.append(Player(self, name, device or self.device, **how))
        return self.players[-1]

    def deal(self, **settings):
        """Everyone is ready, and Ann deals."""
        ann = self.players[0]
        ann.request(wire.SetTable(replace(ann.state.room.settings, **settings)))
        for player in self.players[1:]:
            player.request(wire.Ready(0))
        ann.request(wire.Deal(0))
        assert ann.state.view
        return self

    def pause(self):
        self.players[0].choose("menu", "pause")
        return self

    def play(self, *moves):
        """Whoever is on turn makes each: "draw", "discard 4c", "swap Ks 2c for 6d 7d"."""
        for move in moves:
            kind, _, cards = move.partition(" ")
            give, _, take = cards.partition("for")
            player, number = self.on_turn, self.on_turn.state.number
            player.request(wire.Play(number, wire.Move(kind, (*give.split(),), (*take.split(),))))
            assert player.state.number > number, player.scene.problem
        return self

    @property
    def on_turn(self):
        offered = (
            each for each in self if each.state.status == "seated" and each.state.view and each.state.view.offers
        )
        return next((each for each in offered if each.scene.your_turn), None)

    def play_a_move(self):
        player = self.on_turn
        move = bots.choose("baseline", player.state.view, from_rulebook(player.state.rulebook), Random(0))
        player.request(wire.Play(player.state.number, move))

    def play_the_hand(self):
        while self.on_turn:
            self.play_a_move()
        return self

    def next_hand(self):
        number = self.players[0].state.number
        for player in self:
            player.request(wire.Ready(number))
        return self

    def play_the_game(self):
        while self.play_the_hand().players[0].state.room.phase == "playing":
            self.next_hand()
        for player in self:
            player.controller.choose("go_on")  # from the showdown that put them out
        return self

    def deliver(self):
        while self.on_the_way:
            self.carry_out(self.table.receive(*self.on_the_way.pop(0), self.now))

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.table.deadline()) is not None and due <= end:
            self.now = max(due, self.now)
            self.carry_out(self.table.tick(self.now))
        self.now = end

    def carry_out(self, effects):
        for peer, reply in effects.send:
            self.peers[peer].hear(wire.ReplyDecoder().feed(wire.encode(reply))[0])
        for question in effects.ask:
            self.carry_out(self.table.answer(question, think(question), self.now))
        while (due := self.table.deadline()) is not None and due <= self.now:
            self.carry_out(self.table.tick(self.now))
