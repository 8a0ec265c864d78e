"""Failures that are told to the user in one plain line."""


class PlainError(Exception):
    """Something went wrong, and the message says what and what to do next."""

    exit_code = 1


class BadInputError(PlainError):
    """What the user typed or wrote cannot be used."""

    exit_code = 2
