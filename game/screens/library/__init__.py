"""The Workshop, with its lists of levels, replays and unfinished matches."""
