"""Signing in and devices; merging, exporting, deleting and pruning what players have."""
