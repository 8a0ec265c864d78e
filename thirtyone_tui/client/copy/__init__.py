"""A guest's copy of the evening, from which it could take the table over, and how the host keeps that up to date."""
