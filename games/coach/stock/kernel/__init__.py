"""The compiled part. It takes every card of the talon to be known."""

from pathlib import Path

from games.solver.kernel.compiling import entry_in
from games.solver.stock.kernel import FOLDER

_HERE = Path(__file__).parent
entry = entry_in(FOLDER, _HERE.parents[1] / "kernel", _HERE)
