"""Reads TOML that a person may have typed, with errors that name the place and the cause."""
