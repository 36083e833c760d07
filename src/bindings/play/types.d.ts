// What the page and the engine say to each other. `tutor.rs` is the other side.

export type Channel = [x1: number, y1: number, x2: number, y2: number];
/** A channel with a count: the bridges on it, or for a mark the most that it may hold. */
export type Row = [...Channel, count: number];
export type Tool = "bridge" | "mark" | "why";

export interface Position {
  played: Row[];
  marks: Row[];
}

export interface PuzzleRecord extends Partial<Position> {
  id?: string;
  grid: string[];
  max_bridges?: number;
  loops?: boolean;
  connected?: boolean;
}

export interface Island {
  name: string;
  clue: number | null;
  /** Its centre in the picture. */
  at: [x: number, y: number];
}

export interface Link {
  name: string;
  channel: Channel;
  /** Indices of islands, the upper or left one first. */
  ends: [number, number];
  /** Indices of the links that it crosses. */
  crosses: number[];
}

export interface Layout {
  puzzle: PuzzleRecord;
  /** The empty board. */
  scene: Scene;
  instructions: string;
  size: [width: number, height: number];
  maxBridges: number;
  islands: Island[];
  links: Link[];
}

export interface Scene {
  /** SVG. Groups with `data-from` and `data-until` show only in those frames. */
  picture: string;
  legend: { sample: string; meaning: string; selector: string }[];
}

export interface Line {
  kind: "heading" | "plain" | "aside";
  text: string;
}

export interface Step {
  frame: number;
  label: string;
  rule: string;
  name: string;
  level: number;
  text: string;
  /** The same in pieces, each with the islands that it refers to. */
  spans: { text: string; names: string[] }[];
  /** The panels that stand in for the board, as HTML. An easy step has none. */
  panels: string;
  folded: string[];
  fails: boolean;
  chain: Step[];
  /** What a player who follows the step puts on the board. */
  moves: Position;
}

export interface Lesson {
  words: Line[];
  /** All of it in one picture. */
  overview: Scene | null;
  /** The steps, a frame each. */
  scene: Scene | null;
  steps: Step[];
  moves: Position;
}

export interface Technique {
  id: string;
  name: string;
  level: number;
  description: string;
  /** Whether a puzzle can be made to need it. */
  practice: boolean;
}

export interface Assessment {
  verdict: string;
  grade: string | null;
  repairs: { words: string; grade: string | null; puzzle: PuzzleRecord }[];
  /** How many further repairs were found. */
  unlisted: number;
  /** False if the budget ended the hunt for repairs. */
  complete: boolean;
}

/** A step of a trace. The page reads a few keys, and sends it back whole to have it drawn. */
export interface Deduction {
  name: string;
  level: number;
  text: string;
}

/** A line of `course --format json`. */
export interface CourseLesson {
  lesson: string;
  title: string;
  idea: string;
  method: string;
  rules: string[];
  related: string[];
  example: PuzzleRecord;
  drills: PuzzleRecord[];
  puzzle: PuzzleRecord;
}

export interface Attempt {
  ruling: "by-lesson" | "by-another" | "unproven" | "evident" | "wrong";
  rule: string | null;
  proof: string | null;
  reason: Lesson | null;
}

interface About {
  game: PuzzleRecord;
  /** The id of a lesson, if the answer may use only what has been taught by its end. */
  within?: string;
}

/** Each call's arguments and answer. Any call may also name a `language`. */
export interface Calls {
  start: [object, { puzzles: PuzzleRecord[] }];
  techniques: [object, { techniques: Technique[] }];
  read: [{ bytes: number[] }, { puzzles: PuzzleRecord[]; notes: string[]; leftOut: string[] }];
  generate: [{ width: number; height: number; grade?: string; needs?: string; seed: number }, PuzzleRecord];
  layout: [About, Layout];
  assess: [About, Assessment];
  /** Two solutions of an ambiguous puzzle, in one picture. */
  solutions: [About, Scene];
  judge: [About, { solved: boolean }];
  hint: [About, { status: string; rule: string | null; stages: Lesson[] }];
  check: [About, { status: string; summary: Lesson; mistakes: Lesson[] }];
  deductions: [About, { status: string; steps: Deduction[]; available: Deduction[]; out_of_budget?: boolean }];
  deduction: [About & { steps: Deduction[] }, Lesson];
  why: [About & { channel: Channel }, Lesson];
  explain: [About, Lesson];
  course: [object, { lessons: CourseLesson[] }];
  example: [{ lesson: string }, Lesson];
  drill: [{ lesson: string; seed: number }, PuzzleRecord];
  attempt: [About & { lesson: string; tried: Position }, Attempt];
}
