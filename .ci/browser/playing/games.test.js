// No game is ever lost.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { HOSTILE } from "../command.js";
import { chosenHost, served } from "./hosts.js";
import { Player, SEED, SHARE, linkTo, randomFrom } from "./player.js";

const RING = "2.2/.../2.2";
const CROSS = "2.3.2/...../3...3/...../2.3.2";
/** Its 5 at r3c3 should be a 2. */
const BROKEN = "4.6.4/...../3.5.4/...../1.1.3";
const ACTIONS_IN_A_RUN = Math.max(30, 60 * SHARE);

const host = await chosenHost();
after(host.stop);

test("a game outlives a reload with its history, and its link opens elsewhere", async () => {
  const player = await Player.open(host.url + linkTo(RING));
  await player.paste(JSON.stringify({ id: HOSTILE, grid: CROSS.split("/"), max_bridges: 3 }));
  for (const channel of ["r1c1-r1c3", "r1c1-r1c3", "r1c1-r1c3", "r1c5-r3c5"]) await player.play(channel);
  await player.play("r5c1-r5c3", "right");
  const before = await player.shared();
  assert.deepEqual(before.record.played, [[0, 0, 2, 0, 3], [4, 0, 4, 2, 1]]);
  await player.reload();
  assert.equal(await player.text("h1"), HOSTILE);
  await player.keys("u", "Control+z");
  assert.equal(await player.count(".board .bridge"), 3);
  await player.keys("r", "r");
  await player.goto(host.url);
  assert.deepEqual(await player.shared(), before);
  await player.press("Recent games");
  await player.assertAccessible();

  await player.evaluate(() => localStorage.clear());
  const other = await Player.open(before.link);
  assert.deepEqual(await other.shared(), before);
  await other.evaluate(() => localStorage.clear());
  await other.paste(before.link.replace(host.url, "https://example.test/"));
  assert.deepEqual(await other.shared(), before);
});

test("the stored game of version 0.1 opens with its history", async () => {
  const player = await Player.open(host.url + linkTo(CROSS));
  const stored = '{"fragment":"#grid=202-000-202&id=old&position=1005","history":["0000","1000","1005","1105"],"now":2}';
  await player.evaluate((text) => localStorage.setItem("hashiwise-game", text), stored);
  await player.goto(host.url);
  const { id, played, marks } = (await player.shared()).record;
  assert.deepEqual([id, played, marks], ["old", [[0, 0, 2, 0, 1]], [[0, 2, 2, 2, 0]]]);
  await player.keys("r");
  assert.equal(await player.count(".board .bridge"), 2);
  await player.keys("u", "u", "u");
  assert.equal(await player.count(".board .bridge"), 0);
});

test("a link with a damaged position says so, and a storage that refuses a game too", async () => {
  const player = await Player.open(`${host.url}${linkTo(RING)}&position=10`);
  assert.match(await player.said(), /in this link are damaged/);
  await player.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  for (const channel of ["r1c1-r1c3", "r1c1-r3c1", "r3c1-r3c3"]) await player.play(channel);
  assert.match(await player.said(), /storage is full/);
  await player.reload();
  assert.equal(await player.count(".board .bridge"), 3);
});

test("an edit of the clues keeps the bridges that fit, and Undo takes it back", async () => {
  const player = await Player.open(host.url + linkTo(CROSS));
  for (const channel of ["r1c1-r1c3", "r3c1-r3c5"]) await player.play(channel);
  const before = await player.shared();
  await player.press("Menu and settings");
  await player.press("Edit the clues");
  await player.click(".clues input", "r3c3");
  await player.type("4");
  await player.click("[name=type] .main");
  assert.deepEqual((await player.shared()).record.played, [[0, 0, 2, 0, 1]]);
  await player.keys("u");
  assert.deepEqual(await player.shared(), before);
});

test("moves are drawn while the command is down, and a restart goes on with them", async (context) => {
  const file = [RING, JSON.stringify({ grid: CROSS.split("/"), played: [[0, 0, 2, 0, 1]] })];
  const first = await served(...file);
  context.after(first.stop);
  const player = await Player.open(first.url);
  await player.fill(".picker", await player.text(".picker option:last-child"));
  await player.sees("8 islands ·");
  await first.stop();
  await player.play("r1c5-r3c5");
  assert.equal(await player.count(".board .bridge"), 2);
  const second = await served("--port", new URL(first.url).port, ...file);
  context.after(second.stop);
  await player.goto(second.url);
  assert.equal(await player.count(".board .bridge"), 2);
  await player.keys("u");
  assert.equal(await player.count(".board .bridge"), 1);
});

/**
 * What a player expects of a game: its puzzle, and the bridges after each move.
 * @typedef {{ grid: string, history: Record<string, number>[], now: number }} Expected
 */

/** @param {Record<string, number> | undefined} bridges */
const listed = (bridges = {}) => Object.entries(bridges).flatMap(([name, count]) => (count ? `${name}:${count}` : [])).sort();
/** @param {Expected} game */
const summary = ({ grid, history, now }) => `${grid} ${listed(history[now])}`;

/** @param {Player} player */
async function onBoard(player) {
  const { grid, played } = (await player.shared()).record;
  const bridges = played.map((/** @type {[number, number, number, number, number]} */ [x1, y1, x2, y2, count]) => [
    `r${y1 + 1}c${x1 + 1}-r${y2 + 1}c${x2 + 1}`,
    count,
  ]);
  return { grid: grid.join("/"), history: [Object.fromEntries(bridges)], now: 0 };
}

test(`random run ${SEED} of moves, reloads, tabs, links, repairs and switches loses no game`, async () => {
  const random = randomFrom(SEED);
  // They share these channels, which cross no other.
  const grids = [BROKEN, "2.3.2/...../3.4.3/...../2.3.2", "4.5.3/...../3.4.2/...../1.2.2"];
  const channels = ["r1c1-r1c3", "r1c1-r3c1", "r1c3-r1c5", "r1c5-r3c5", "r3c1-r5c1"];
  const collection = grids.map((grid, index) => JSON.stringify({ id: `p${index}`, grid: grid.split("/") })).join("\n");
  /** @type {Expected[]} In the order in which they were last opened or played. */
  const games = [];
  /** @type {(game: Expected) => Expected} */
  const touch = (game) => {
    if (games.includes(game)) games.splice(games.indexOf(game), 1);
    games.push(game);
    return game;
  };
  /** @type {(grid: string, bridges?: Record<string, number>) => Expected} The game that a puzzle or a link leads to. */
  const gameFor = (grid, bridges = {}) => {
    const fresh = { grid, history: [bridges], now: 0 };
    const isMeant = (/** @type {Expected} */ game) => (listed(bridges).length ? summary(game) === summary(fresh) : game.grid === grid);
    return touch(games.findLast(isMeant) ?? fresh);
  };
  const first = { player: await Player.open(host.url + linkTo(BROKEN)), game: gameFor(BROKEN) };
  const tabs = [first];
  const friendsLink = () => {
    const grid = random.pick(grids);
    const [across, down] = [random.pick([0, 1, 2]), random.pick([0, 1, 2])];
    const game = gameFor(grid, { "r1c1-r1c3": across, "r1c1-r3c1": down });
    return { url: `${host.url}${linkTo(grid)}&position=${across}${down}0000000000`.replace(/&position=0+$/, ""), game };
  };

  /** @type {Record<string, (tab: typeof first) => Promise<unknown>>} */
  const actions = {
    move: async ({ player, game }) => {
      const channel = random.pick(channels);
      const bridges = game.history[game.now] ?? {};
      game.history.splice(++game.now, Infinity, { ...bridges, [channel]: ((bridges[channel] ?? 0) + 1) % 3 });
      touch(game);
      await player.play(channel);
    },
    undo: async ({ player, game }) => {
      if (game.now === 0) return;
      touch(game).now--;
      await player.keys("u");
    },
    reload: ({ player, game }) => touch(game) && player.reload(),
    tab: async () => {
      if (tabs.length > 1) await tabs.shift()?.player.close();
      const { url, game } = friendsLink();
      tabs.push({ player: await Player.open(url), game });
    },
    link: async (tab) => {
      const { url, game } = friendsLink();
      tab.game = game;
      await tab.player.goto(url.replace("#", `?${random.next()}#`));
    },
    switch: async (tab) => {
      await tab.player.paste(collection);
      gameFor(games.findLast(({ grid }) => grids.includes(grid))?.grid ?? "");
      const index = random.pick([0, 1, 2]);
      await tab.player.fill(".picker", `${index + 1}/3 p${index}`);
      tab.game = gameFor(grids[index] ?? "");
    },
    repair: async (tab) => {
      if (tab.game.grid !== BROKEN) return;
      await tab.player.sees("Apply");
      await tab.player.click(".repairs button", "Apply: change the 5 at r3c3 to 2");
      tab.game = gameFor(BROKEN.replace("5", "2"), tab.game.history[tab.game.now]);
    },
  };
  const names = [...Object.keys(actions), "move", "move", "move", "repair"];
  const done = [];
  for (let turn = 0; turn < ACTIONS_IN_A_RUN; turn++) {
    const tab = random.pick(tabs);
    const name = turn === 0 ? "move" : turn === 1 ? "repair" : random.pick(names);
    done.push(name);
    await actions[name]?.(tab);
    const shown = tabs.includes(tab) ? tab : (tabs.at(-1) ?? tab);
    assert.equal(summary(await onBoard(shown.player)), summary(shown.game), done.join());
  }

  // Every game is in the list of recent ones, and can be undone to its start.
  for (const { player } of tabs) await player.close();
  const player = await Player.open(host.url);
  for (const game of games) {
    await player.press("Recent games");
    assert.equal(await player.count(".games .game"), games.length);
    await player.click(".games li:last-child .game");
    for (; game.now >= 0; game.now--) {
      assert.equal(summary(await onBoard(player)), summary(game));
      if (game.now > 0) await player.keys("u");
    }
  }
});
