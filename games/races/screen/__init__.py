"""A race on a television."""
