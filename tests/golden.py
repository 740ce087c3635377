"""Games of our own that tests can rely on with no reference data."""

import json
from pathlib import Path

# The deals are this project's, from a shuffle that agrees with PySolFC's. The rest was worked out
# by a separate, plain program: its own rules, and a search that prunes nothing. `after` counts
# moves along the variant's game in WINS. Klondike's verdicts are Solvitaire's, by Blake and Gent.
GOLDEN = json.loads(Path(__file__).with_suffix(".json").read_text())

# For each variant: a deal number, and moves that win it.
WINS = {
    "yukon": (
        743,
        "AD-F 9S-2 AS-F 9C-3 2D-F KD-1 JH-3 TD-6 QD-3 2H-7 AH-F 5S-5 2C-6 4H-3 2S-F TH-6 4S-6 "
        "7H-4 3C-3 3S-F QC-1 4S-7 3D-7 4C-7 8D-6 TS-1 3D-1 4S-F 6S-4 4D-5 JC-6 2H-F 5D-2 QH-7 "
        "QS-6 8C-6 7S-7 6H-7 KH-4 5C-6 AC-F 2C-F 3C-F 3D-F 4D-F KS-3 9H-1 JD-4 5H-1 JS-3 5D-F "
        "5S-F 5C-3 6D-F 5H-2 6S-F 6C-1 KC-2 8H-2 7D-F 8S-7 3H-F 4C-F 4H-F 5C-F 5H-F 6C-F 6H-F "
        "7C-F 7S-F 7H-F 8C-F 8S-F 8D-F 8H-F 9C-F 9S-F 9D-F 9H-F TC-F TS-F TD-F TH-F JC-F JS-F "
        "JD-F JH-F QC-F QS-F QD-F QH-F KC-F KS-F KD-F KH-F",
    ),
    "russian": (
        103,
        "8D-4 AS-F 2S-F 4D-2 5D-6 6S-2 3D-6 7D-4 2H-2 QD-2 6H-3 TD-1 JH-5 5C-2 TH-5 8C-3 2D-6 "
        "QC-7 JC-7 QS-1 4C-2 KC-4 5S-1 QH-7 3C-2 4S-1 TC-4 9C-4 5H-3 6D-1 3S-F AH-F 4S-F 5S-F "
        "6S-F 7S-F 8S-F AD-F 2D-F 3D-F 4D-F 5D-F 6D-F 7D-F 8D-F 9D-F JS-1 2H-F 3H-F 4H-F 5H-F "
        "6H-F 7H-F 8H-F 9H-F TH-F JH-F QH-F KH-F 9S-F KD-2 AC-F 2C-F 3C-F 4C-F 5C-F 6C-F 7C-F "
        "8C-F 9C-F TC-F TS-F JC-F JS-F QC-F QS-F KC-F KS-F TD-F JD-F QD-F KD-F",
    ),
    "cells": (
        743,
        "AD-F 9S-2 AS-F 9C-3 2D-F KD-1 JH-3 TD-6 QD-3 2H-7 AH-F 6S-1 4S-3 5S-5 2C-1 5C-C1 "
        "AC-F KS-3 7H-4 QC-1 4H-5 2S-F TH-4 3C-6 5D-2 3S-F 2H-F TS-C2 2C-F 3C-F 3D-F 4D-F "
        "JC-6 QH-7 QS-6 8C-6 6H-4 TS-6 8S-C2 3H-F 4S-F 4H-F 5S-F 8D-7 4C-F 5C-F 5D-F 5H-F "
        "6C-F 6H-F KH-2 6D-F 7C-F KC-6 TS-1 JD-C1 6S-F 7S-F 7H-F 8H-F 7D-F 8C-F 8S-F 8D-F "
        "9S-F 9D-F 9H-F TS-F TH-F JS-F 9C-F TC-F TD-F JC-F JD-F JH-F QC-F QS-F QD-F QH-F KC-F "
        "KS-F KD-F KH-F",
    ),
    "alaska": (
        102,
        "7C-6 3H-5 QH-7 9S-4 AD-F 4H-4 9C-7 2S-3 KC-2 7S-5 9H-7 6S-4 3C-5 KS-1 3D-7 TH-6 8C-7 "
        "AS-F 2S-F 3S-F QD-1 2D-F 6C-6 3D-F 4D-F 6H-3 JD-7 8H-1 8S-4 TD-1 QC-2 5S-7 5H-1 KH-3 "
        "9S-7 TS-7 JC-2 6D-4 TC-2 9C-2 8C-2 7C-2 6C-2 5C-2 JS-7 QS-7 2C-6 3C-5 2C-5 AC-F 2C-F "
        "3C-F 4C-F 5C-F 6C-F 7C-F 8C-F 9C-F TC-F JC-F QC-F KC-F 9D-6 2H-1 8H-6 6H-3 5H-3 4H-3 "
        "3H-3 2H-3 AH-F 2H-F 3H-F 4H-F 5H-F 6H-F 7H-F 8H-F 9H-F TH-F JH-F QH-F KH-F QS-1 JS-1 "
        "TS-1 9S-1 8S-1 7S-1 6S-1 5S-1 4S-F 5S-F 6S-F 7S-F 8S-F 9S-F TS-F JS-F QS-F KS-F QD-7 "
        "JD-7 TD-7 9D-7 5D-F 6D-F 7D-F 8D-F 9D-F TD-F JD-F QD-F KD-F",
    ),
}

# Yukon deal 8 can be won after the first two of these moves, and not after the third.
BLUNDER = (8, "AD-F JD-3 9S-1")
# A Russian deal that cannot be won at all.
HOPELESS = 1

NUMBER, LINE = WINS["yukon"]
DEAL = f"/yukon/{NUMBER}"
