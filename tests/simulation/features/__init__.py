"""Each module here has one subclass of `Town`, with a feature's actions and rules."""
