"""The bots of Brawl, and bouts between them."""
