import assert from "node:assert/strict";
import { test } from "node:test";

import { reconnectDelay } from "../../static/js/site/backoff.js";

test("a crowd comes back over two seconds, and over more after each failure, up to eight", () => {
  const spreads = [0, 1, 2, 30].map((tries) => reconnectDelay(tries, 1) - reconnectDelay(tries, 0));
  assert.deepEqual(spreads, [2000, 4000, 8000, 8000]);
});
