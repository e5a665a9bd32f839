"""Players that are programs. They see only their seat's view."""
