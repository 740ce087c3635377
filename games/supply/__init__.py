"""Proved deals and their grades, and the casual game that is dealt from them."""
