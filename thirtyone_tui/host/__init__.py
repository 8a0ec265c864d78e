"""The table, which has no I/O, and the journal and server around it."""
