"""Playing alone, without a window: the Gauntlet's runs, the dailies and the rating."""
