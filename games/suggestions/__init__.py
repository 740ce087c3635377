"""Friends who watch a game and point out moves, and the call that brings them."""
