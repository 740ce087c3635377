"""Positions in which one line is clearly best: the coach's finds, and one's own mistakes."""
