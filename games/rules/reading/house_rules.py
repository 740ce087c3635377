"""The rules that the prose states. A draw picks the Klondike; the rest must be the variant's."""

import re
from collections.abc import Callable

from games.rules.errors import NotationError
from games.rules.reading.decoding import Line
from games.rules.reading.vocabulary import in_english
from games.rules.variants import VARIANTS, Variant

_BY_DRAW = {each.draw: each for each in VARIANTS.values() if each.is_klondike}
_COUNTS = {"one": 1, "single": 1, "two": 2, "three": 3, "four": 4}
_COUNT = rf"([0-9]|{'|'.join(_COUNTS)})"
_DREW = r"(?:turned|flipped|dealt|drawn|drew|stock|deck)(?: cards| over)?"
_DRAWN = (
    rf"(?<!at )(?<!not )\b(?:draw|turn|flip)(?:s|ing)?(?: ?count| over)?[ :=,;-]{{0,3}}{_COUNT}\b"
    rf"(?<!s: [05-9])|\b{_COUNT}[ -]cards?[ -](?=draw|turn|klondike)|(?<=klondike)(?:-| ?x)?(3)\b"
    rf"|(?:^|(?<=klondike))\W{{0,3}}(?:with )?{_COUNT}[ -](?:draw|cards?|at once|(?=at a time))\b"
    rf"(?![a-z ]* home| left)|\bby {_COUNT}s\b|(?:{_DREW} )?\b{_COUNT}[ -](?:cards? )?at a time"
)
# Not in a date, a time or a label such as "Pile 3".
_THREE = re.compile(r"\b(?:threes?|triple|drei\w*|trois|tres)\b|(?<![\w/.:-])3(?![-/.:,]?\w)")
_LABEL = re.compile(r"\W*(?:(?!klondike)\w+ )?#?3\W*")

_FOREIGN = r"durch(?:g[aä]ng|l[aä]uf)e?|\w{3,4}mal durch|tours? de pioche|pasadas?|vueltas?"
_PASSES = rf"(?:pass(?:es|ages?)?|re-?deals?|(?:re)?cycles?|(?:times?|\d* ?x) through|{_FOREIGN})"
_ENDLESS = r"(?:unlimited|infinite|any number of)"
_STOCK, _NOT = "(?:stock|deck|pack|talon|waste)", r"(?:\w*n[o']t|no|never)(?: be)?"
# Near a word for the stock, these say how often it comes round.
_AGAIN = rf"(?:times|\d+ ?x|x ?\d+|limit\w*|through|re(?:set|use)\w*|{_NOT} turn\w*)"
# Ways to state a rule, each with whether a variant has it. The earlier takes the words.
_RULES: dict[str, Callable[[Variant], object]] = {
    r"(?:no|without|0) (?:free ?)?cells?": lambda variant: not variant.cells,
    r"(?:two|2) (?:free ?)?cells|reserves?|zellen|cellules|celdas": lambda variant: variant.cells,
    r"(?:same|by|in)[ -]suits?|suited|suits? must|farbrein|(?:nach|gleiche.?) farbe|même couleur"
    r"|(?:mismo|por) palos?": lambda variant: variant.same_suit,
    r"(?:alternat\w+|opposite) colou?rs?": lambda variant: not variant.same_suit,
    r"up (?:or|and) down": lambda variant: variant.either_way,
    rf"(?:no|never) draw.?{_COUNT}|draw.?{_COUNT}\W+(?:no|off)(?=\W*$)": lambda v: not v.draw,
    rf"draw(?: ?count)?\W{{0,3}}{_COUNT}": lambda variant: variant.draw,
    rf"{_ENDLESS} {_PASSES}(?: through)?|{_PASSES}\W{{1,3}}{_ENDLESS}": lambda _: True,
    # Vegas limits the passes too, and a stray "once" may count them.
    rf"(?:(?:{_COUNT}|no)[ -])?{_PASSES}|vegas|no going back|(?<!at )once|twice|(?<!auf )einmal"
    r"|(?:[24]|two|zwei|deux|dos) (?:\w+ )?(?:at once|. la (?:fois|vez)|auf einmal)|zweimal(?! gez)"
    r"|(?:[1-3]|one|two|three) times?|(?<![lr]a )(?<!re )(?:fois|vez)|veces": lambda v: not v.draw,
    rf"{_STOCK}(?:\W+\w+){{0,2}}?\W+{_AGAIN}|{_AGAIN}(?: the)? {_STOCK}|no resets?"
    rf"|(?:{_COUNT}|seul|sola) (?:round|lap|runde|tour|ronda)[sn]?": lambda v: not v.draw,
    rf"{_COUNT} (?:free ?)?cells?|(?:two|2|double)[ -](?:decks?|packs?)|(?:one|two|[12])[ -]suits?"
    r"|any suit|same colou?r|regardless of \w+|any card (?:\w+ ){1,4}(?:empty|spaces?|gaps?)"
    r"|(?:empty|spaces?|gaps?) (?:\w+ ){1,3}any card|wrap(?:s|ping|.?around)|re-?shuffl\w+"
    r"|relaxed|thoughtful|thrice|jokers?|(?:top|uncovered) cards? first|reversed?": lambda _: False,
}
_STATED = re.compile("|".join([_DRAWN, *(rf"\b(?:{rule})\b" for rule in _RULES)]), re.IGNORECASE)


def without_rules(text: str) -> str:
    return _STATED.sub(",", text)


def with_its_rules(variant: Variant, lines: list[Line], default: str, deal: int | None) -> Variant:
    """Plain "Klondike" draws as many as the lines say, or else as many as the `default`."""
    said = [Line(in_english(line).lower().replace("_", " "), line.number) for line in lines]
    variant = _with_its_draw(variant, said, default, deal) if variant.is_klondike else variant
    for line in said:
        text = line.text
        for rule, holds in _RULES.items():
            if (stated := re.search(rf"\b(?:{rule})\b", text)) and not holds(variant):
                raise _another_game(stated[0], variant, line)
            text = re.sub(rf"\b(?:{rule})\b", ",", text)
    return variant


def _with_its_draw(variant: Variant, lines: list[Line], default: str, deal: int | None) -> Variant:
    text = "\n".join(line.text for line in lines)
    chosen = _BY_DRAW[1] if "klondike/" in text else None
    for line in lines:
        for drawn in re.finditer(_DRAWN, line.text):
            word = next(filter(None, drawn.groups()))
            if (count := _COUNTS.get(word) or int(word)) not in _BY_DRAW:
                raise line.refusal("Klondike draws 1 or 3 cards here, not {number}", number=count)
            tally = re.match(rf"\w+s ?[:=,;-]|{_COUNT}.*at a time", drawn[0])  # Of draws or moves.
            if (chosen or tally) and (chosen or variant).draw != count:
                raise _another_game(drawn[0].strip(), chosen or variant, line)
            chosen = _BY_DRAW[count]
    # The site's own titles leave nothing to the default.
    if chosen or (default == _BY_DRAW[3].key and "klondike ·" not in text):
        return chosen or _BY_DRAW[3]
    for line in lines:
        if deal != 3 and not _LABEL.fullmatch(line.text) and (three := _THREE.search(line.text)):
            raise _another_game(three[0], variant, line)
    return variant


def _another_game(text: str, variant: Variant, line: Line) -> NotationError:
    return line.refusal(
        "{text} does not go with {variant} as it is played here; name the game that is meant, or "
        "take those words out",
        text=text,
        variant=variant.title,
    )
