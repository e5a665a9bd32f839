"""The unattended machine at an event. `controller` says which screen follows which."""
