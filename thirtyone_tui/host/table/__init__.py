"""The table: people, the lobby, dealing, stakes and timers. No I/O."""
