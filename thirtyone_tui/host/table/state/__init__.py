"""What a table remembers, and the changes and effects that its decisions return."""
