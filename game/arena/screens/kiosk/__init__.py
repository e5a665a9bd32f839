"""The unattended machine at an event. `host` says which screen follows which."""
