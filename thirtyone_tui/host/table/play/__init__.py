"""Decisions about games: their rules, starting them, dealing, moves and ending."""
