"""What a player does alone, without a window: the Gauntlet, the daily puzzle, the rating and the medals."""
