"""On a process's PYTHONPATH, this sets its clock ahead by YUKON_TEST_CLOCK_SHIFT seconds."""

import atexit
import gc
import os
import sys
import time

# Seldom looking at old objects takes a third off a start or a migration.
gc.set_threshold(2000, 300, 1000)
# Nor need it go through everything on the way out.
atexit.register(gc.freeze)

# time_machine would import these, which slows every start.
sys.modules["pytest"] = sys.modules["dateutil"] = None
import time_machine  # noqa: E402

del sys.modules["pytest"], sys.modules["dateutil"]
time_machine.travel(time.time() + float(os.environ["YUKON_TEST_CLOCK_SHIFT"])).start()
# A traveller's clock starts when it is first read.
time.time()
