"""The languages that the game speaks. The command line reads this, so it imports nothing."""

ENGLISH = "en"
SYSTEM = "system"
"""As a choice: whichever language the system prefers."""

LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "fr": "Français"}
"""Each is named in itself, so that it can be found from any other."""
CHOICES = (SYSTEM, *LANGUAGES)
