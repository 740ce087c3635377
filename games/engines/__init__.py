"""The processes that run the solver and the coach, and their jobs. It loads no Django."""
