"""A process that plays as a person would, through the presenter, and prints what it sees.

    python -m tests.takeover.person host|join FLAGS

It does what is written in the file beside its home that ends in `.wish`, and "play" is for one game. It is offered the
table after one second, not thirty.
"""

import asyncio
import sys
from random import Random

import thirtyone_protocol as wire
from tests.seeded import seeded_rng
from tests.takeover.laptops import quick_move
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_laptop
from thirtyone_tui.files.storage import home
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.net import limits
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.table.at_table import AtTable


class Person:
    def __init__(self, services, session):
        self.services, self.session, self.state = services, session, session.state
        self.controller = Controller(AtTable(self.state, lambda request, _by: session.send(request), self.device))
        self.said, self.plays, self.last_game, self.rng = {}, False, 0, Random(1)
        session.subscribe(self.hear)

    @property
    def device(self):
        return Device(commands=frozenset({"take_over"}), table="hosted" if self.services.hosting else "remote")

    def hear(self, reply):
        self.controller.device = self.device
        self.controller.hear(reply)
        room, view, dialog = self.state.room, self.state.view, self.controller.scene.dialog
        host = room.person(room.hosts.host) if room.hosts else None
        here = " ".join(sorted(each.name for each in room.people if each.presence == "here" and not each.robot))
        self.say("dialog", dialog and " ".join([dialog.id, *getattr(dialog, "text", ())]))
        self.say("removed", " ".join(each.name for each in room.removed) or None)
        self.say("table", f"{host.name} hosts {here}." if host and self.session.status == "seated" else "none")
        self.say("notice", next((each.text for each in reversed(self.state.lines) if each.kind == "notice"), None))
        self.say("games", f"{room.games}.")
        self.say("trouble", room.trouble or None)
        self.say("copies", room.hosts and len(room.hosts.laptops))
        self.say("phase", room.phase)
        self.say("hand", view and view.hand)

    def say(self, what, value):
        if value is not None and self.said.get(what) != value:
            print(f"{what}: {value}", flush=True)
        self.said[what] = value

    def play(self):
        room, view, number = self.state.room, self.state.view, self.state.number
        if room.pace and self.state.in_charge:  # `--pace` is not passed on to a laptop that takes over
            self.session.send(wire.SetPace(0))
        elif question := next((each for each in room.questions if each.to == self.state.you), None):
            self.session.send(wire.Answer(question.id, question.choices[-1].value))
        elif view and view.offers:
            self.session.send(wire.Play(number, quick_move(view, self.rng)))
        elif (view is None or view.turn is None) and not (self.state.in_charge and room.games >= self.last_game):
            self.session.send(wire.Deal(number) if self.state.in_charge else wire.Ready(number))

    async def grant(self, wish):
        """Returns whether it could, yet."""
        match wish.split():
            case ["play" | "stop" as word]:
                self.plays = word == "play"
                self.last_game = self.state.room.games + 1
            case ["move"]:
                self.plays, self.last_game = True, 0  # so that whoever is in charge deals no other hand
            case ["last_hand"]:
                return self.session.send(wire.EndEvening())
            case ["quit"]:
                await self.services.leave(cut_short=True)
            case ["deal"]:
                return self.session.send(wire.Deal(self.state.number))
            case ["end"]:
                return self.session.send(wire.EndEvening(call_off=True))
            case ["remove", name]:
                return self.session.send(wire.Remove(self.person(name)))
            case ["offer", name]:
                return await self.reach("menu", "people", "move_table", f"move_table:{self.person(name)}")
            case ["accept"]:  # the question does not open by itself over this player's turn
                return await self.reach("menu", "people", "host_the_table", "take_over")
            case [action]:
                return await self.reach(action)
        return True

    async def reach(self, *steps):
        """Takes the latest step that is on offer, and returns whether that was the last."""
        for step in reversed(steps):
            done, command = self.controller.choose(step)
            if command:
                await self.services.take_over()
            if done:
                return step == steps[-1]
        return False

    def person(self, name):
        return next(person.id for person in self.state.room.people if person.name == name)


async def main(arguments):
    services, wish = build_laptop(arguments), home().with_suffix(".wish")
    if arguments.command == "host":
        session = await services.host(arguments.name, resume=arguments.resume)
    else:
        session = await services.join(arguments.name, arguments.table, password=arguments.password)
    person = Person(services, session)
    person.hear(None)
    supervising = asyncio.create_task(services.supervise())
    while session.status != "ended" and not supervising.done():
        if wish.exists() and await person.grant(wish.read_text(encoding="utf-8")):
            wish.unlink()
        if person.plays and session.status == "seated":
            person.play()
        await asyncio.sleep(0.05)
    if supervising.done():
        supervising.result()
    await services.leave()
    print(f"goodbye: {session.goodbye and session.goodbye.code}", *services.parting_lines(), sep="\n")


if __name__ == "__main__":
    limits.TAKEOVER_SECONDS = 1.0
    HostOptions.rng = seeded_rng
    asyncio.run(main(parse(sys.argv[1:])))
