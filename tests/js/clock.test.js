import assert from "node:assert/strict";
import test from "node:test";
import { clockText } from "../../static/js/play/clock.js";

test("the clock rounds down, and shows hours only when there are some", () => {
  const times = [0, 999, 9000, 59_999, 60_000, 3_599_999, 3_600_000, 90_061_000];
  assert.equal(times.map(clockText).join(" "), "0:00 0:00 0:09 0:59 1:00 59:59 1:00:00 25:01:01");
});
