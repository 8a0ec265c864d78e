"""The text record of a game, its replay, and the league derived from saved games."""
