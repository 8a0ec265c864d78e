"""Data folders, atomic writes, locks, and reading text and TOML."""
