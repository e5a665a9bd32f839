"""The games' names. The window opens one game without importing the other's backend, which has them too."""

from game.core.game_name import GameName

ARENA_NAME = GameName("monolith-arena", "Monolith Arena", is_default=True)
MONOLITH_NAME = GameName("the-monolith", "The Monolith")
