"""One game night, as asked for: python -m tests.bench.room --guests 30 --seconds 10"""

import argparse
import tempfile
from dataclasses import fields
from pathlib import Path

import uvloop

from tests.bench.room.night import Plan, hold
from yukon_site.server.network import allow_many_sockets

parser = argparse.ArgumentParser(description=__doc__)
for field in fields(Plan):
    kind = {"action": "store_true"} if field.type is bool else {"type": int}
    parser.add_argument(f"--{field.name.replace('_', '-')}", default=field.default, **kind)
plan = Plan(**vars(parser.parse_args()))
allow_many_sockets()
with tempfile.TemporaryDirectory() as folder:
    uvloop.run(hold(plan, Path(folder)))
