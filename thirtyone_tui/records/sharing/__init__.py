"""Two laptops at one table give each other the games and the marks that the other lacks."""
