"""What lasts from screen to screen, and what the shared screens ask of a game."""
