// Reading a puzzle from a picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chosenHost } from "./hosts.js";
import { PHONE, Player, linkTo } from "./player.js";

const PHOTO = readFileSync("tests/formats/pictures/photo.jpg").toString("base64");
const GRID = [".1..2..", "2.1...1", ".2..3..", "2......", "..3.3.2", ".1.....", "2.4..1."];

const host = await chosenHost();
after(host.stop);

/**
 * @param {Player} player
 * @param {string} base64
 */
async function drop(player, base64) {
  await player.evaluate((text) => {
    const bytes = Uint8Array.from(atob(text), (symbol) => symbol.charCodeAt(0));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, base64);
  await player.until(() => document.querySelector("#picture[open]:not([aria-busy])") !== null);
}

test("a dropped photo is read, corrected by taps, and played on", async () => {
  const player = await Player.open(host.url + linkTo("1.1"), PHONE);
  assert.equal(await player.evaluate(() => performance.getEntries().some(({ name }) => name.includes("picture"))), false);
  await drop(player, PHOTO);
  assert.equal(await player.count("#picture .read-island"), 15);
  await player.assertAccessible();
  await player.click('[data-cell="4,2"]');
  await player.press("5");
  await player.click('[data-cell="6,6"]');
  await player.press("1");
  await player.click('[data-ends="1,0,4,0"]');
  await player.click('[data-ends="0,1,0,3"]');
  await player.press("Play on");
  const { record } = await player.shared();
  assert.deepEqual(record.grid, [...GRID.slice(0, 2), ".2..5..", ...GRID.slice(3, 6), "2.4..11"]);
  assert.deepEqual(record.played.map(String).sort(), ["0,1,0,3,2", "1,0,4,0,2", "2,4,2,6,2", "4,4,6,4,2"]);
});

test("a file that is no picture gets a message, and the game stays", async () => {
  const player = await Player.open(host.url + linkTo("1.1"));
  await drop(player, btoa("no picture"));
  assert.match(await player.evaluate(() => document.querySelector("#picture .problem")?.textContent ?? ""), /could not be read/);
  assert.deepEqual((await player.shared()).record.grid, ["1.1"]);
});
