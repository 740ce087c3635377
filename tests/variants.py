from games.rules.variants import VARIANTS

FAMILY = [key for key, variant in VARIANTS.items() if not variant.has_stock]
"""Yukon and its relatives, which deal every card."""
WITH_STOCK = [key for key, variant in VARIANTS.items() if variant.has_stock]
