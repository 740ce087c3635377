import assert from "node:assert/strict";
import test from "node:test";
import { Queue } from "../../static/js/play/queue.js";
import { forbidStorage, storageWith } from "./fake-storage.js";

const GAME = "/game/abc";
const KEY = "yukon queue /game/abc";

function queueOf(moves, confirmed = 0) {
  const queue = new Queue(GAME);
  for (const move of moves.split(" ")) queue.add(move, confirmed, true, 1500);
  return queue;
}

const numbered = (queue) => queue.commands.map(({ version, move }) => `${version} ${move}`);

test("each command builds on the one before it, and has an id that the server accepts", () => {
  storageWith();
  const queue = queueOf("9C-5 undo redo", 7);
  assert.deepEqual(numbered(queue), ["7 9C-5", "8 undo", "9 redo"]);
  const ids = queue.commands.map(({ id }) => id);
  assert.equal(new Set(ids).size, 3);
  for (const id of ids) assert.match(id, /^[!-~]{1,64}$/);
});

test("a command builds on the server's version when that is further on", () => {
  storageWith();
  const queue = queueOf("9C-5");
  queue.add("undo", 4, true);
  assert.deepEqual(numbered(queue), ["0 9C-5", "4 undo"]);
});

test("a queue that release 0.1 stored opens whole, and is stored in the same form", () => {
  const released =
    '[{"id":"1z141z3kq0x9c1b2","version":3,"move":"9C-5","expected":true},' +
    '{"id":"8f3k2a1m0c9d77x","version":4,"move":"9c 5","expected":false}]';
  const stored = storageWith({ [KEY]: released });
  const queue = new Queue(GAME);
  assert.deepEqual(queue.commands, JSON.parse(released));
  queue.add("undo", 3, true);
  const added = { id: queue.commands[2].id, version: 5, move: "undo", expected: true };
  assert.deepEqual(JSON.parse(stored.get(KEY)), [...JSON.parse(released), added]);
});

test("a reload finds the unsent commands of its own game, with their ids", () => {
  storageWith();
  const queue = queueOf("9C-5 AS-F 2S-F");
  const unsent = queue.commands.slice(1);
  queue.acknowledge([]);
  assert.deepEqual(new Queue(GAME).commands, unsent);
  assert.deepEqual(new Queue("/game/other").commands, []);
});

test("an emptied queue leaves nothing in storage, and one with no game stores nothing", () => {
  const stored = storageWith();
  queueOf("9C-5").acknowledge([]);
  assert.equal(stored.size, 0);
  queueOf("9C-5 undo").clear();
  assert.equal(stored.size, 0);
  new Queue().add("9C-5", 0, true);
  assert.equal(stored.size, 0);
});

test("stored text that is no queue is an empty queue", () => {
  for (const text of ["", "[{", '{"id":"a"}', "7", "null"]) {
    storageWith({ [KEY]: text });
    assert.deepEqual(new Queue(GAME).commands, []);
  }
});

test("where storage is forbidden, the queue lasts as long as the page", () => {
  forbidStorage();
  assert.deepEqual(numbered(queueOf("9C-5 undo")), ["0 9C-5", "1 undo"]);
});

for (const [queued, left] of [
  ["KS-5", ["1 KS-5"]],
  ["TC-F KS-5", ["1 KS-5"]],
  ["TC-4 KS-5 undo", ["1 KS-5", "2 undo"]],
  ["TC-F undo", []],
  ["TC-F undo redo KS-5", ["1 KS-5"]],
  ["TC-F undo undo", ["1 undo"]],
  ["KS-5 TC-F undo undo", ["1 KS-5", "2 undo"]],
  ["undo TC-4", ["1 undo", "2 TC-4"]],
]) {
  test(`when a move sends TC home by itself, "${queued}" becomes "${left.join(", ")}"`, () => {
    storageWith();
    const queue = queueOf(`JH-2 ${queued}`);
    queue.acknowledge(["TC"]);
    assert.deepEqual(numbered(queue), left);
  });
}
