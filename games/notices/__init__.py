"""Word that reaches a player on whatever page they have open, or waits for them."""
