"""The design units in which every screen is laid out."""

DESIGN_SIZE = (1920, 1080)
"""Everything is laid out in these units, whatever the window's size."""

MIDDLE_X = DESIGN_SIZE[0] // 2
MIDDLE_Y = DESIGN_SIZE[1] // 2
FOOT_TOP = 975
"""Below this lie the instruction and the button prompts."""


def design_scale(size: tuple[int, int]) -> float:
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
