"""A clock that only the test turns."""

from thirtyone_tui.frontends.terminal.context import Clock


class Wish:
    def __init__(self, clock, due, owner, call):
        self.clock, self.due, self.owner, self.call = clock, due, owner, call

    def stop(self):
        if self in self.clock.wishes:
            self.clock.wishes.remove(self)


class HandClock(Clock):
    def __init__(self):
        self.time = 0.0
        self.wishes = []

    def now(self):
        return self.time

    def when(self, event):
        return self.time

    def after(self, seconds, owner, call):
        self.wishes.append(wish := Wish(self, self.time + seconds, owner, call))
        return wish

    def advance(self, seconds):
        """An alarm that is set while others ring waits for the next turn of the clock."""
        self.time += seconds
        for wish in [wish for wish in self.wishes if wish.due <= self.time]:
            if wish in self.wishes:
                wish.stop()
                if wish.owner.is_running:
                    wish.call()
