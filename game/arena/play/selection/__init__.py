"""How a seat selects a move: what its buttons do, its cursor, ghosts and warnings."""
