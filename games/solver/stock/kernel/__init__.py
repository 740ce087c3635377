"""The compiled part. docs/klondike.md argues why its few moves lose no win."""

from pathlib import Path

from games.solver.kernel.compiling import entry_in

FOLDER = Path(__file__).parent
entry = entry_in(FOLDER)
