"""The league, past evenings and replays, as dialogs that need no table."""
