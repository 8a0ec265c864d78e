"""Decisions about the ledger: booking games, the bill, and what other laptops bring."""
