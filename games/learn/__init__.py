"""The first lesson, and each variant's rules and strategy."""
