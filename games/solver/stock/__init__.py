"""The solver for variants with a stock. It shares only its card sets with the other."""
