// The installed npm package. `.ci/javascript` runs this, with the command and the corpus in the environment.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { InputError, Solver, read } from "hashiwise";

const RING = "2.2/.../2.2";
const MASTER = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3";
const solver = new Solver();

const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
const SAMPLE = Object.entries({ janko: 30, hardest: 4, typos: 8, "edge-cases": 5, puzzlink: 3 }).flatMap(
  ([name, count]) => jsonLines(readFileSync(`${process.env.CORPUS}/${name}.jsonl`, "utf8")).slice(0, count),
);

function command(args, records = []) {
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  return jsonLines(spawnSync(process.env.HASHIWISE, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout);
}

for (const name of ["solve", "explain", "rate", "hint", "deductions", "repair"]) {
  test(`${name} gives the command's JSON`, () => {
    const expected = command(name === "rate" ? ["report", "-f", "jsonl"] : [name, "-f", "json"], SAMPLE);
    assert.equal(expected.length, 50);
    SAMPLE.forEach((record, index) => assert.deepEqual(solver[name](record), expected[index]));
  });
}

test("options are the command's flags", () => {
  const played = { played: [[0, 0, 2, 0, 1]], marks: [[0, 0, 0, 2, 1]] };
  for (const [result, args] of [
    [solver.solve("3.3/.../3.3", { limit: 1 }), ["solve", "3.3/.../3.3", "--all", "--limit", "1"]],
    [solver.hint(RING, { played }), ["hint", RING, "--played", "r1c1-r1c3; r1c1-r3c1 <=1"]],
    [solver.explain(MASTER, { why: [2, 2, 4, 2] }), ["explain", MASTER, "--why", "r3c3-r3c5"]],
    [new Solver({ without: ["isolation"] }).explain(RING), ["explain", RING, "--without", "isolation"]],
  ]) {
    assert.deepEqual([result], command([...args, "-f", "json"]));
  }
  const [made] = command(["generate", "--size", "9x7", "--grade", "hard", "--seed", "5", "-f", "jsonl"]);
  assert.deepEqual(solver.generate({ width: 9, height: 7, grade: "hard", seed: 5 }).grid, made.grid);
  const reworded = new Solver({ rule_files: { "twins.yaml": "version: 1\nid: two-two\nname: Twins\n" } });
  assert.equal(reworded.explain(RING).steps[0].name, "Twins");
});

test("bad input throws our message, and the module goes on", () => {
  for (const [attempt, message] of [
    [() => solver.solve("2.2\n.!.\n2.2"), /line 2, column 2/],
    [() => solver.solve(undefined), /inline/],
    [() => solver.solve("[".repeat(100_000)), /inline/],
    [() => solver.solve("99999x99999m2:1a1"), /size limit/],
    [() => solver.hint("stairs:6,1,2"), /staircase/],
    [() => solver.game(RING).play([0, 0, 9, 9]), /r10c10/],
    [() => solver.generate({ width: 9, height: 9, colour: "red" }), /colour/],
    [() => new Solver({ logic: "magic" }), /what-if/],
  ]) {
    assert.throws(attempt, (error) => error instanceof InputError && message.test(error.message), String(message));
  }
  assert.equal(solver.solve(RING).verdict, "unique");
});

test("a game names a mistake, and follows its deductions to the end", () => {
  const game = solver.game(MASTER);
  game.mark("r1c1-r1c3");
  game.mark("r1c1-r5c1");
  assert.equal(game.hint().status, "mistake");
  assert.deepEqual([game.undo(), game.undo(), game.undo()], [true, true, false]);
  assert.equal(solver.verify(game.why("r3c3-r3c5")).validity, "valid");
  for (let moves = 0; moves < 100 && !game.isSolved; moves++) game.apply(game.deductions().available[0]);
  assert.deepEqual(game.puzzle.played.toSorted(), solver.solve(MASTER).bridges.toSorted());
});

test("it reads files", () => {
  const [good, bad] = read(Buffer.from("\ufeff3x3m2:2a2c2a2\n3x3m2:2a2c2a2222\n", "utf16le"), "two.txt");
  assert.equal(good.record.id, "two.txt:1");
  assert.match(bad.error, /^two.txt: line 2/);
});

test("it tells a stored trace again, in another language too", () => {
  const trace = new Solver().explain("2.2/.../2.2");
  const stored = { ...trace, steps: trace.steps.map((step) => ({ ...step, text: "" })) };
  assert.deepEqual(new Solver().retell(stored), trace);
  const words = "{version: 1, language: fr, phrases: {rule.two-two.name: Deux 2}}";
  const french = new Solver({ rule_files: { "words.yaml": words }, language: "fr" });
  assert.equal(french.retell(stored).steps[0].name, "Deux 2");
});

test("a picture is read as the command reads it", async () => {
  const { readPicture } = await import("hashiwise/picture");
  const [record] = command(["convert", "photo.jpg"]);
  assert.deepEqual(readPicture(readFileSync("photo.jpg"), "photo.jpg"), { record, notes: [] });
  assert.match(readPicture(new Uint8Array(9)).error, /cannot be decoded/);
});

test("it sets drills and judges a move", () => {
  const pairs = solver.course().find(({ lesson }) => lesson === "pairs");
  assert.ok(pairs.rules.includes(solver.deductions(solver.drill("pairs", { seed: 3 })).available[0].rule));
  const [drill] = solver.drillsIn("pairs", "2.2/.../2.2");
  const rulings = ["r1c1-r1c3", "r1c1-r1c3 2"].map((tried) => solver.judge("pairs", drill, tried).ruling);
  assert.deepEqual(rulings, ["by-lesson", "wrong"]);
  assert.match(solver.book("markdown"), /Drill 5\.1/);
});
