"""Private groups that play the daily together, a week at a time."""
