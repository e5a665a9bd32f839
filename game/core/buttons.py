"""The buttons that a player can press, whatever the device."""

from enum import Enum


class Button(Enum):
    """What a control means. Each device has its own bindings to these."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    SWITCH = "switch"
    ACTIONS = "actions"
    MENU = "menu"
    PREVIOUS = "previous"
    NEXT = "next"
    FINISH = "finish"


DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
SHORTCUTS = (Button.PREVIOUS, Button.NEXT, Button.FINISH)
ESSENTIALS = tuple(button for button in Button if button not in SHORTCUTS)
