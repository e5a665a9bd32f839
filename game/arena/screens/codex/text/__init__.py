"""What the codex says. A tile's page borrows the first paragraph of a topic, so that one must stand alone."""
