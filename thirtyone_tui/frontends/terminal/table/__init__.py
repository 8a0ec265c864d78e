"""What the terminal adds to the presenter's scene at a table."""
