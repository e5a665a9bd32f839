"""The systems that run a round of Brawl."""
