"""Writing a position in the ways that people and other programs do."""

import json
from itertools import zip_longest

SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def ten(card):
    return str(card).replace("T", "10")


def signed(court="JQK", pattern="{rank}{suit}"):
    ranks = ["A", *map(str, range(2, 11)), *court]
    return lambda card: pattern.format(rank=ranks[card.rank - 1], suit=SIGNS[card.suit])


def picture(card):
    aces = {"S": "🂡", "H": "🂱", "D": "🃁", "C": "🃑"}
    return chr(ord(aces[card.suit]) + card.rank - (card.rank < 12))


SPELLINGS = {
    "plain": str,
    "small letters": lambda card: ten(card).lower(),
    "signs": signed(),
    "signs apart": signed(pattern="{rank} {suit}\ufe0f"),
    "signs first": signed(pattern="{suit}{rank}"),
    "signs first and apart": signed("BDK", "{suit} {rank}"),
    "suit first": lambda card: card.suit + ten(card)[:-1],
    "German": signed("BDK"),
    "German with letters": lambda card: ten(card).replace("J", "B").replace("Q", "D"),
    "French": signed("VDR"),
    "Dutch": signed("BVH"),
    "pictures": picture,
    "names": lambda card: card.name,
}


def piles(position, spell=str, mark="<{}>"):
    return [
        [*(mark.format(spell(card)) for card in down), *map(spell, up)]
        for down, up in position.columns
    ]


def rest(position, spell=str):
    """The lines for the cards that are not in columns."""
    home = " ".join(map(spell, position.home_tops()))
    cells = " ".join(spell(card) if card else "-" for card in position.cells)
    return (f"\nhome: {home}" if home else "") + (f"\ncells: {cells}" if cells else "")


def lines(label="", between=" ", empty="-", head=""):
    def write(columns):
        return head + "\n".join(
            label.format(n=n, letter=" ABCDEFG"[n]) + (between.join(column) or empty)
            for n, column in enumerate(columns, 1)
        )

    return write


def rows(between, gap="", cell="{}", edge="{}", head="", trim=False):
    def write(columns):
        table = [
            edge.format(between.join(map(cell.format, row)), n=n)
            for n, row in enumerate(zip_longest(*columns, fillvalue=gap), 1)
        ]
        return head + "\n".join(row.rstrip(between) if trim else row for row in table)

    return write


def heading(name, between):
    return between.join(name.format(n) for n in range(1, 8)) + "\n"


COLUMN_SHAPES = {
    "lines": lines(),
    "commas": lines(between=", "),
    "numbers": lines("{n}. "),
    "bare numbers": lines("{n} ", empty=""),
    "numbers in brackets": lines("{n}) ", empty="(empty)"),
    "piles": lines("Pile {n}: ", empty=""),
    "columns with a dash": lines("Column {n} - ", empty="empty"),
    "letters": lines("{letter}: "),
    "short labels": lines("C{n}: "),
    "short labels with no colon": lines("C{n} "),
    "number signs and arrows": lines("Pile #{n} -> "),
    "bullets": lines("* "),
    "bullets and labels": lines("- Spalte {n}: ", empty="leer"),
    "quoted in a reply": lines("> "),
    "a sheet with labels": lines("{n},", ",", "", "Pile,Cards\n"),
    "a sheet with named labels": lines("Pile {n};", ";", ""),
    "colons": lines(": ", empty=""),
    "labels in reverse": lambda c: "\n".join(lines("{n}: ")(c).split("\n")[::-1]),
    "slashes": lambda c: lines()(c).replace("\n", " / "),
    "bars": lambda c: lines()(c).replace("\n", " | "),
}
ROW_SHAPES = {
    "aligned left": rows(" ", cell="{:<6}", trim=True),
    "aligned right": rows(" ", cell="{:>5}"),
    "under a heading": rows(" ", cell="{:^7}", head=heading("{:^7}", " ")),
    "with dashes": rows(" ", "--"),
    "with dots": rows(" ", ".", "{:<5}"),
    "tabs": rows("\t"),
    "commas": rows(",", head=heading("Pile {}", ",")),
    "trimmed semicolons": rows(";", head=heading("C{}", ";"), trim=True),
    "numbered": rows(",", edge="Row {n},{}"),
    "markdown": rows("|", cell=" {} ", edge="|{}|", head=heading("{}", "|") + "|---" * 7 + "|\n"),
}


def freecell_solver(position):
    ranks = dict(zip("CDHS", position.foundations, strict=True))
    home = " ".join(f"{suit}-{'0A23456789TJQK'[ranks[suit]]}" for suit in "HCDS")
    cells = "  ".join(str(card or "-") for card in position.cells)
    return f"Foundations: {home}\nFreecells: {cells}\n" + lines(": ", empty="")(piles(position))


def solvitaire(position):
    table = [
        [*(ten(card)[:-1] + card.suit.lower() for card in down), *map(ten, up)]
        for down, up in position.columns
    ]
    tops = position.home_tops()
    home = [ten(top._replace(rank=rank + 1)) for top in tops for rank in range(top.rank)]
    cells = [ten(card) if card else "" for card in position.cells]
    return json.dumps({"tableau piles": table, "foundations": home, "cells": cells}, indent=1)


def grouped(pattern):
    def write(position):
        columns = [
            [*[pattern.format(" ".join(map(str, down)))] * bool(down), *map(str, up)]
            for down, up in position.columns
        ]
        return lines()(columns) + rest(position)

    return write


OTHER_FORMS = {
    "Freecell Solver": freecell_solver,
    "Solvitaire": solvitaire,
    "one pair of brackets": grouped("<{}>"),
    "one pair of round brackets": grouped("({})"),
    "a bar after the face-down cards": grouped("{} |"),
}
