"""Everything that knows Monolith Arena."""
