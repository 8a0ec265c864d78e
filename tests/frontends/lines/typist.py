"""Somebody who plays through the lines front end, at one of the presenter's test tables."""

from thirtyone_tui.frontends.lines.dialogue import Dialogue


class Typist:
    def __init__(self, player):
        self.player, self.said, self.commands = player, [], []
        self.dialogue = Dialogue(player.controller, lambda *lines: self.said.extend(filter(None, lines)))
        hear = type(player).hear

        def hear_and_tell(reply):
            hear(player, reply)
            self.dialogue.tell_news()

        player.hear = hear_and_tell
        self.dialogue.tell_news()

    @property
    def question(self):
        with self.player.controller.device.language.active():
            return self.dialogue.question()

    @property
    def asked(self):
        return list(self.question.lines())

    def type(self, *lines):
        """Returns what was said in reply to the last."""
        start = len(self.said)
        for line in lines:
            self.question  # noqa: B018 - as the console does, so that a waiting prompt is said
            start = len(self.said)
            with self.player.controller.device.language.active():
                if command := self.dialogue.take(line):
                    self.commands.append(command)
                self.player.evening.deliver()
        return self.said[start:]

    def number_of(self, answer_id):
        ids = [answer.id for answer in self.question.answers] if self.question else []
        return str(ids.index(answer_id) + 1) if answer_id in ids else None
