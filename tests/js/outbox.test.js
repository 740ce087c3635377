import assert from "node:assert/strict";
import test from "node:test";
import { outbox } from "../../static/js/outbox/outbox.js";
import { Queue } from "../../static/js/outbox/queue.js";
import { forbidStorage, storageWith } from "./fake-storage.js";

const GAME = "/game/abc";
const OLD_KEY = "yukon queue /game/abc";
const plainly = { game: GAME, sentHome: [] };

function play(queue, moves, confirmed = 0, player = "ada") {
  for (const move of moves.split(" ")) queue.add({ move, expected: true, player }, confirmed);
  return queue;
}

const queueOf = (moves, confirmed) => play(new Queue(GAME), moves, confirmed);
const numbered = (commands) => commands.map(({ version, move }) => `${version} ${move}`);
const lines = () => outbox.lines().map((line) => line.map(({ move }) => move).join(" "));

/** As a second tab has it, or the same after a reload. */
function tabOn(game = GAME) {
  const queue = new Queue(game);
  queue.join(() => true);
  return queue;
}

test("each command builds on the one before it, and has an id that the server accepts", () => {
  storageWith();
  const { commands } = queueOf("9C-5 undo redo", 7);
  assert.deepEqual(numbered(commands), ["7 9C-5", "8 undo", "9 redo"]);
  const ids = commands.map(({ id }) => id);
  assert.deepEqual(
    commands.map(({ after }) => after),
    ["", ids[0], ids[1]],
  );
  assert.equal(new Set(ids).size, 3);
  for (const id of ids) assert.match(id, /^[!-~]{1,64}$/);
});

test("a command builds on the server's version when that is further on", () => {
  storageWith();
  const { commands } = play(queueOf("9C-5"), "undo", 4);
  assert.deepEqual([numbered(commands), commands[1].after], [["0 9C-5", "4 undo"], ""]);
});

test("two tabs that go on differently leave two lines, and a refusal ends only its own", () => {
  storageWith();
  const first = queueOf("9C-5");
  const second = play(tabOn(), "AS-F 2S-F");
  play(first, "KD-1");
  assert.deepEqual(lines().sort(), ["9C-5 AS-F 2S-F", "9C-5 KD-1"]);
  assert.equal(second.refuse(second.commands[1]), 1);
  assert.deepEqual(lines(), ["9C-5 KD-1"]);
});

test("a line follows its first command into a branch", () => {
  storageWith();
  const queue = queueOf("9C-5 AS-F");
  queue.acknowledge(queue.commands[0], { game: "/game/branch", sentHome: [] });
  play(queue, "2S-F");
  assert.deepEqual(tabOn().commands, []);
  assert.deepEqual(numbered(tabOn("/game/branch").commands), ["1 AS-F", "2 2S-F"]);
});

test("a command on the server's word is for the board's game, whatever went into a branch", () => {
  storageWith();
  const queue = queueOf("9C-5");
  queue.acknowledge(queue.commands[0], { game: "/game/branch", sentHome: [] });
  const { game, version } = play(queue, "2S-F", 4).commands[1];
  assert.deepEqual([game, version], [GAME, 4]);
});

test("a queue of either release opens whole, as the given player's", () => {
  const released = [
    { id: "1z141z3kq0x9c1b2", version: 3, move: "9C-5", expected: true },
    { id: "8f3k2a1m0c9d77x", version: 4, move: "9c 5", expected: false, ms: 1500 },
  ];
  const stored = storageWith({ [OLD_KEY]: JSON.stringify(released) });
  outbox.claim("ada");
  const added = { game: GAME, player: "ada", browser: "" };
  assert.deepEqual(tabOn().commands, [
    { ...released[0], ...added, after: "", at: 0 },
    { ...released[1], ...added, after: released[0].id, at: 1 },
  ]);
  assert.equal(stored.has(OLD_KEY), false);
});

test("only commands with no player are claimed", () => {
  storageWith();
  play(queueOf("9C-5"), "undo", 0, "");
  outbox.claim("ben");
  assert.deepEqual(
    outbox.lines()[0].map(({ player }) => player),
    ["ada", "ben"],
  );
});

test("an answered command leaves nothing in storage, and a lesson's is never there", () => {
  const stored = storageWith();
  const [game, lesson] = [queueOf("9C-5"), play(new Queue("/learn"), "9C-5")];
  game.acknowledge(game.commands[0], plainly);
  assert.equal(stored.size, 0);
  lesson.refuse(lesson.commands[0]);
});

test("stored text that is no command is passed over", () => {
  for (const text of ["", "[{", '{"id":"a"}', "[7]", "null"]) {
    storageWith({ [OLD_KEY]: text, "yukon move a": text });
    outbox.claim("ada");
    assert.deepEqual(outbox.lines(), []);
  }
});

test("where storage is forbidden, commands last as long as the page", () => {
  forbidStorage();
  const queue = queueOf("9C-5 undo");
  assert.deepEqual([numbered(queue.waiting), outbox.allKept()], [["0 9C-5", "1 undo"], false]);
  queue.refuse(queue.commands[0]);
  assert.equal(outbox.allKept(), true);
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
    queue.acknowledge(queue.commands[0], { game: GAME, sentHome: ["TC"] });
    assert.deepEqual(numbered(queue.commands.slice(1)), left);
    assert.deepEqual(outbox.lines().flatMap(numbered), left);
  });
}
