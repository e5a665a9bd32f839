"""The lobby, where players join and set a match up."""
