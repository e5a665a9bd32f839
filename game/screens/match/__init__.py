"""The screens round a match: pause, drop-outs, autosave and results."""
