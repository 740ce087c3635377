"""The one reader of what people type or save: a record, a layout or a deal number.

`decoding` gives lines, and `sections` sorts them: keys, moves, lines of cards, and prose. `tokens`
splits a line of cards, `shapes` arranges the tokens in seven columns, `faces` says which lie face
down, and `positions` checks the 52 cards. `titles` and `house_rules` read the prose, and
`listed` reads moves that are not in notation.
"""
