"""The screens for playing alone: the profile, the Gauntlet, and the daily puzzle and run."""
