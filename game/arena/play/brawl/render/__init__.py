"""Drawing a bout of Brawl."""
