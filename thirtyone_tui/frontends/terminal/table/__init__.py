"""This laptop at a table: its seats, and which screen shows the presenter's scene."""
