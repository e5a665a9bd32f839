"""Creates, finds and deletes entities. Several systems share these functions."""
