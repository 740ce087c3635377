"""The page around a board: playing, watching, the result, sharing and the replay."""
