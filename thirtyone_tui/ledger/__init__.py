"""What a laptop remembers of its games: a set of entries that only grows, and all that is worked out from it."""
