"""Checks assets/the-monolith/ and bakes the pack. Only a first launch imports this, and with it numpy."""
