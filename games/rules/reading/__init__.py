"""The one reader of what people type or save: a record, a layout or a deal number.

`decoding` gives lines, and `sections` sorts them: keys, moves, lines of cards, and prose. `tokens`
splits a line of cards, `shapes` makes seven columns, `faces` says which lie face down, and
`positions` checks the 52. `titles` and `house_rules` read prose, and `listed` moves in words."""
