"""The parts of a scene that a table and a replay both show: lives, showdowns and highlights."""
