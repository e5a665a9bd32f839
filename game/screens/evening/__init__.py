"""The screens of an evening: its people, the next match, and a cup's podium."""
