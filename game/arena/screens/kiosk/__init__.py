"""Arena's part of the kiosk: the attract loop, lessons and puzzle runs."""
