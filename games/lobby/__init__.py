"""The pages that gather from every feature: the front page, new deals, live tables, profiles."""
