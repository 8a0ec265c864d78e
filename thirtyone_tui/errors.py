"""Failures that are told to the user in one plain line."""


class PlainError(Exception):
    """Something went wrong, and the message says what and what to do next."""

    exit_code = 1


class BadInputError(PlainError):
    """What the user typed or wrote cannot be used."""

    exit_code = 2


class BadValueError(BadInputError):
    """An option cannot take a value. The message names the option as a file does, and `on_screen` does not."""

    def __init__(self, message: str, on_screen: str) -> None:
        super().__init__(message)
        self.on_screen = on_screen
