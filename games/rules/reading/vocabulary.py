"""The words that stand around a game: those that are harmless, and those that may change it."""

import re

from games.rules.reading.decoding import SEPARATORS, Line
from games.rules.variants import VARIANTS, find_variant
from games.words import in_every_language

_NAMES = [each.name for each in VARIANTS.values()]
OURS = "|".join(sorted({*VARIANTS, *map(str.lower, _NAMES)}, reverse=True))

_TITLES = ("Deal {number}", "Daily {variant}", "{variant} race", "%(name)s plays %(game)s")
_PAGES, _GAPS = ("Solver", "Coach", "A way to win"), re.compile(r"\{\w+\}|%\(\w+\)s|:")
_ENGLISH = {
    " ".join(_GAPS.sub("", translation).lower().split()): _GAPS.sub("", message).strip()
    for message in (*_NAMES, *_TITLES, *_PAGES)
    for translation in in_every_language(message)
    if translation != message
} | dict.fromkeys(("russische", "russisches", "russo"), "Russian")
_FOREIGN = re.compile(rf"(?i)\b(?:{'|'.join(map(re.escape, sorted(_ENGLISH)[::-1]))})(?!\w)")
_OWN_TITLE = re.compile(
    rf"(?ai)^(?=.*·)(?:(?:{'|'.join(_PAGES)}) · |.{{1,24}} plays ?:? )?({OURS}) (?:· )?deal "
    r"([0-9]{1,3}(?:[ ,.][0-9]{3})+|[0-9]+)(?= |$)"
)

_EVERYDAY = """a about after again all am an and another any anybody anyone are as at bad be been
    best board but by can card cards challenge check classic collection column columns could dad
    daily date deal deals did difficult do does easy endgame export file first for free friday from
    fun game games good got grandma great had hard has have he hello help her here hey hi his how i
    if impossible in is it its just last layout level like link look lost me medium mine monday
    moves mum my name new next nice night no not notes nr number of ok old on once one or original
    our patience pile piles play played playing plays please position problem puzzle pysol pysolfc
    race read record regular rules s saturday save saved seed seen she so solitaire solution
    solvable solve solved solver standard stuck sunday table tableau than thank thanks that the
    their this thursday to today tough tricky try tuesday type unlike unwinnable value variant was
    we wednesday what who why win winnable with without won yesterday you your
    als avec comme como con das de del dem der die du ein eine el es est et gelesen ha ist jeu juego
    la le leído lu ma mein meine mi mit mon n partida partie se solitario solitär spel spiel un und
    une variante von y"""
KNOWN = frozenset(re.findall(r"\w+", f"{_EVERYDAY} {OURS}"))

# These look like one of ours on the table, so a verdict for ours would be believed.
OTHER_GAMES = (
    "e?s[ck]orpi[oó]n|spider|moosehide|australian|wasp|brisbane|geoffrey|queenie|odessa|rushdike"
    "|tasmanian|whitehead|westcliff|easthaven|canfield|thumb and pouch|freecell|pyramid|tripeaks"
)
OTHER_PROGRAMS = re.compile(
    r"(?i)\b(?:microsoft|windows|google|green ?felt|world ?of ?solitaire|solitaire(?:d| ?bliss)"
    r"|solitr|pretty good solitaire|kpat(?:ience)?|aisleriot|solsuite|solvitaire|freecell solver)\b"
)


def in_english(line: Line) -> str:
    """With single spaces and the site's words in English. Its own title is as good as its link."""
    text = " ".join(line.text.strip(SEPARATORS).replace('"', "").split())
    text = _FOREIGN.sub(lambda phrase: _ENGLISH.get(phrase[0].lower(), phrase[0]), text)
    return _OWN_TITLE.sub(lambda m: f"/{find_variant(m[1]).key}/{re.sub('[ ,.]', '', m[2])}", text)
