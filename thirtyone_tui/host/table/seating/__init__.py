"""Decisions about people: who comes in, which seat is theirs, and who is in charge."""
