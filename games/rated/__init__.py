"""Rated games, and a rating that takes their luck out."""
