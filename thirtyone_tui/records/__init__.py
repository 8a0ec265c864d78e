"""Games as text: writing, reading, checking and replaying their records."""
