"""Copying the whole site out to one file and back in, on SQLite or PostgreSQL."""
