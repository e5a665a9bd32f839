"""The sizes and names on which the builder and the sprites agree. Sizes are in design units."""

SCENERY_SIZES = {"scenery/backdrop": (2560, 1440), "scenery/ground": (2560, 1440), "scenery/tower": (900, 900)}
"""These are baked at one pixel a unit."""
SPACE_SIZE = (276, 198)
SPACE_CORNERS = ((0, -99), (138, -59), (138, 59), (0, 99), (-138, 59), (-138, -59))
TERRAIN_KINDS = ("plain", "monolith", "stronghold", "temple", "mausoleum", "scriptorium", "locked")

FALLBACK = "fallback"
"""The drawing that stands in for a card or a shaman without one."""
TINT_SUFFIX = ".tint"
"""Names the layer that holds how much of a seat's colour each pixel of a picture takes."""
DEFAULT_TINTS = {"icons/heart": "#f0384e"}
DEFAULT_TINT = "#d9cfb8"
