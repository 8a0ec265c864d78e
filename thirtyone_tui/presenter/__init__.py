"""What a player sees and may do, decided once for every front end and language. No I/O and no clock."""
