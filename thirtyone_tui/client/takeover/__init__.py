"""A guest's side of a takeover: its copy of the evening, and following the table to a new host."""
