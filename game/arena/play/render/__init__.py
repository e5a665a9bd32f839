"""Drawing a match. It reads components and changes nothing."""
