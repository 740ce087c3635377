"""The parts of the coach that Numba compiles. docs/coach.md explains them."""
