"""The phone page and its gateway."""
