"""What a table saves, and the file that it is saved in."""
