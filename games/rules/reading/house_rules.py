"""The rules that the prose states. A draw picks the Klondike; the rest must be the variant's."""

import re
from collections.abc import Callable

from games.rules.errors import NotationError
from games.rules.reading.decoding import Line
from games.rules.reading.vocabulary import in_english
from games.rules.variants import VARIANTS, Variant

_BY_DRAW = {each.draw: each for each in VARIANTS.values() if each.is_klondike}
_COUNTS = {"one": 1, "single": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT, _AT_A_TIME = rf"([0-9]|{'|'.join(_COUNTS)})", "(?:cards? )?at a time"
_DREW = r"\b(?:(?:turn|flipp?)(?:ed)?|dealt?|drawn?|drew|stock|deck)(?: cards| over)?"
_DRAWN = (
    rf"(?<!at )(?<!not )\b(?:draw|turn|flip)(?:s|ing)?(?: ?count| over)?[ :=,;-]{{0,3}}{_COUNT}\b"
    rf"(?<!s: [05-9])|\b{_COUNT}[ -]cards?[ -](?=draw|turn|klondike)|(?<=klondike)(?:-| ?x)?(3)\b"
    rf"|(?:^|(?<=klondike)|(?<=\d{{3}})|{_DREW})\W{{0,3}}(?:with )?\b{_COUNT}[ -]{_AT_A_TIME}"
    rf"|(?:^|(?<=klondike))\W{{0,3}}(?:with )?{_COUNT}[ -](?:draw|cards?|at once)\b"
    rf"(?![a-z ]* home| left)|\bby {_COUNT}s\b|\b{_COUNT}[ -](?P<moved>{_AT_A_TIME})"
)
# Not in a date, a time or a label such as "Pile 3".
_THREE = re.compile(r"\b(?:threes?|triple|drei\w*|trois|tres)\b|(?<![\w/.:-])3(?![-/.:,]?\w)")
_LABEL, _JOINT = re.compile(r"\W*(?:(?!klondike)\w+ )?#?3\W*"), re.compile("_|(?<=[a-z])(?=[A-Z])")

_FOREIGN = r"durch(?:g[aä]ng|l[aä]uf)e?|\w{3,4}mal durch|tours? de pioche|pasadas?|vueltas?"
_PASSES = rf"(?:pass(?:es|ages?)?|0 re.?deals|(?:re)?cycles?|(?:times?|\d* ?x) through|{_FOREIGN})"
_ENDLESS, _STOCK = "(?:unlimited|infinite|any number of)", "(?:stock|deck|pack|talon|waste|mazo)"
_DO, _LET = r"(?: (?:build|mov|tak)\w*(?: cards)?)?", "(?:allow|permitt|requir|enforc|mov)ed"
_NOT = rf"(?:(?:can)?not|\w+n't|no|never|without)(?: need to| be)?{_DO}"
_NONE = "off|false|no|0|none|n/a|never|not possible|(?:left|used): 0"
_OFF = rf"(?: is| are)?\W{{1,3}}(?:{_NONE}|disabled|forbidden|{_NOT} {_LET})\b(?![.:-]? ?\w)"
_AGAIN = rf"(?:times\b|\d+ ?[x×]|(?:[x×]|max)\W*{_COUNT}|limit|re(?:set|use|peat)|{_NOT} turn)\w*"
_NAME_AND_NONE = rf"(?:russian|alaska|klondike|draw|turn)(?: \w+)?(?: ?[:=] ?(?:{_NONE})$|(?=: -$))"
# Ways to state a rule, each with whether a variant has it on, or off. The earlier takes the words.
_RULES: dict[str, Callable[[Variant, bool], object]] = {
    rf"(?:no|without|0|zero) (?:free ?|num )?cells?|cells(?={_OFF})": lambda v, _: not v.cells,
    r"(?:two|2) (?:free ?)?cells|cells ?[:=] ?2|reserves?(?!: [13-9])"
    r"|(?<=with )(?:free ?)?cells|zellen|cellules|celdas": lambda v, on: v.cells == 2 * on,
    r"(?:same|by|in)[ -]suits?|suited|suits? must|farbrein|(?:nach|gleiche.?) farbe|même couleur"
    r"|(?:mismo|por) palos?": lambda v, on: v.same_suit == on,
    r"(?:alternat\w+|opposite) colou?rs?": lambda v, on: v.same_suit != on,
    r"up (?:or|and) down": lambda v, on: v.either_way == on,
    r"down only|only down": lambda v, on: v.either_way != on,
    rf"draw(?: ?count)?\W{{0,3}}{_COUNT}|{_ENDLESS} (?:{_PASSES}|re.?deals?)"
    rf"|(?:{_PASSES}|re.?deals?)\W{{1,3}}{_ENDLESS}": lambda v, on: v.has_stock == on,
    r"not? limit\w*|kings only|worrying back|partial (?:move|pile|stack)s?"
    r"|(?:mov\w+|back) from (?:the )?foundations?": lambda _, on: on,
    rf"{_COUNT} (?:free ?)?cells?|(?:two|2|double)[ -](?:decks?|packs?)|(?:one|two|[12])[ -]suits?"
    r"|any suit|same colou?r|regardless of \w+|any card (?:\w+ ){1,4}(?:empty|spaces?|gaps?)|thrice"
    r"|(?:empty|spaces?|gaps?)(?:\W+\w+){0,5}\W+any card|wrap(?!\w* up(?! to| from))\w*|relaxed"
    r"|whole (?:pile|column|stack)s? only|cards stay home|open cards|all cards (?:\w+ )?face.up"
    r"|(?:cells|reserves) ?[:=] ?[1-9]\d*|(?<!no )re.?shuffl\w+|(?:top|uncovered) cards? first"
    r"|not (?:just|only) kings|all face.up(?! card)|(?:columns?|spaces?) (?:stay|remain)s? empty"
    rf"|(?:\d\d|[3-9] \w+|seven|eight|nine|ten|eleven|twelve|extra|{_ENDLESS}) free ?cells"
    rf"|(?:\w+s may )?(?<!could )(?!couldn){_NOT} (?:re)?fill\w*(?!.{{0,30}}except.{{1,9}}king)"
    rf"|thoughtful|jokers?|reversed?|{_NAME_AND_NONE}": lambda _, on: not on,
    r"(?:any |the )?(?<!had a )free\scells?(?!:\W*$)": lambda v, on: v.cells == 2 * on,
    # Vegas limits the passes too, and a stray "once" may count them. So may a denial of any.
    rf"(?:\d+|a|{_COUNT}) \w+ through|(?:{_COUNT}[ -])?{_PASSES}|no (?:going back|res[eh]\w+)"
    r"|(?:[24]|two|zwei|deux|dos) (?:\w+ )?(?:at once|. la (?:fois|vez)|auf einmal)|zweimal(?! gez)"
    r"|(?:[1-3]|one|two|three) times?|(?<![lr]a )(?<!re )(?:fois|vez)|(?<!at )once|(?<!auf )einmal"
    r"|twice|veces|laps?|vegas|waste (?:is|gets) shuffled|(?:(?<!time )limit|stock through)\W+\d"
    rf"|(?:{_COUNT}|\d\d|seul|deux|una|sola) (?:round|runde|tour|ronda)[sn]?\b(?! (?:of|zu|de) \d)"
    rf"|{_STOCK}(?:\W+\w+){{0,3}}?\W+{_AGAIN}|{_AGAIN}(?: the)? {_STOCK}": lambda v, _: not v.draw,
    rf"(?:stock or |\d+ )?re.?deals?|through the {_STOCK} only": lambda v, on: not (on or v.draw),
    rf"(?:turn|flip|by) ?{_COUNT}s?|{_COUNT}[ -]card draw": lambda v, on: on or not v.has_stock,
}


def without_rules(text: str) -> str:
    return re.sub(rf"(?i){_DRAWN}|\b(?:{'|'.join(_RULES)})\b", ",", text)


def with_its_rules(variant: Variant, lines: list[Line], default: str, deal: int | None) -> Variant:
    """Plain "Klondike" draws as many as the lines say, or else as many as the `default`."""
    said = [Line(_JOINT.sub(" ", in_english(line)).lower(), line.number) for line in lines]
    variant = _with_its_draw(variant, said, default, deal) if variant.is_klondike else variant
    for text, number in said:
        for rule, holds in _RULES.items():
            on_or_off = rf"\b({_NOT} ({_NOT} )?)?(?:{rule})\b(?P<off>{_OFF})?(?(1)(?! ?[:=]))"
            for stated in re.finditer(on_or_off, text):
                noes = [*filter(None, stated.group(1, 2, "off"))]
                if len(noes) > 1 or not holds(variant, not noes):
                    raise _another_game(stated[0], variant, Line(text, number))
            text = re.sub(on_or_off, ",", text)
    return variant


def _with_its_draw(variant: Variant, lines: list[Line], default: str, deal: int | None) -> Variant:
    text = "\n".join(line.text for line in lines)
    chosen = _BY_DRAW[1] if "klondike/" in text else None
    for line in lines:
        for drawn in re.finditer(_DRAWN, line.text):
            word = next(filter(None, drawn.groups()))
            if (count := _COUNTS.get(word) or int(word)) not in _BY_DRAW:
                raise line.refusal("Klondike draws 1 or 3 cards here, not {number}", number=count)
            tally = re.match(r"\w+s ?[:=,;-]", drawn[0]) or drawn["moved"]  # Of draws or moves.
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
