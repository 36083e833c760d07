// The data of the package. Results are the command's JSON, which leaves out what is empty.

/** A column and a row, from 0. */
export type Cell = [x: number, y: number];
export type Channel = [x1: number, y1: number, x2: number, y2: number];
export type Bridge = [...Channel, count: number];
/** An upper bound; 0 says "no bridge here". */
export type Mark = [...Channel, most: number];

export type Verdict = "unique" | "multiple" | "unsolvable" | "solvable" | "unknown";
export type Method = "rules" | "what-if" | "search";
export type Grade = "easy" | "medium" | "hard" | "expert" | "master";

export interface Position {
  played?: Bridge[];
  marks?: Mark[];
  /** For a puzzle that was read from a picture: the cells that are not sure. */
  doubts?: Cell[];
}

export interface Variant {
  max_bridges?: number;
  loops?: boolean;
  connected?: boolean;
}

/** A puzzle record. It has either `grid` or `stairs`. */
export interface Puzzle extends Position, Variant {
  id?: string;
  grid?: string[];
  stairs?: number[];
}

/** Stands in a list for a puzzle that could not be read. */
export interface Unreadable {
  id: string;
  error: string;
}

/** Text in any format that the command reads, or a record. */
export type PuzzleLike = string | Puzzle;
/** Text such as `r1c1-r1c3 2; r1c1-r3c1 x`, or bridges and marks. */
export type PositionLike = string | Position;
/** `r1c1-r1c3`, or its ends. */
export type ChannelLike = string | Channel;

export interface Settings {
  /** The texts of rule files, by name. They lie over the built-in rules. */
  rule_files?: Record<string, string>;
  /** Rule ids or families. */
  only?: string[];
  without?: string[];
  /** The code of a built-in language, or of one that `rule_files` supplies. The default is `en`. */
  language?: string;
  logic?: "counting" | "basic" | "rules" | "what-if";
  search?: "off" | "algorithm-x" | "adaptive";
  budget?: number;
}

export interface Order extends Variant {
  width: number;
  height: number;
  grade?: Grade;
  /** The id of a rule that the puzzle must need. */
  needs?: string;
  /** The id of a lesson that the puzzle must need, with nothing that is taught later. */
  lesson?: string;
  seed?: number;
  /** Which of the seed's puzzles, from 0. */
  index?: number;
  density?: number;
  symmetric?: boolean;
  touching?: boolean;
  /** The cells that may have an island, and those that must. */
  mask?: Cell[];
  islands?: Cell[];
}

interface Judged {
  version: number;
  id: string;
  verdict: Verdict;
  method: Method;
  guesses: number;
  search?: "algorithm-x" | "learning";
}

export interface Outcome extends Judged {
  out_of_budget?: boolean;
  bridges?: Bridge[];
  open?: [...Channel, min: number, max: number][];
  route?: number[];
  numbers?: number[];
  directions?: ("up" | "down")[];
  other?: Bridge[] | number[];
  solutions?: (Bridge[] | number[])[];
  complete?: boolean;
}

export interface Rating extends Judged {
  grade: Grade | null;
  score: number;
  rules: Record<string, number>;
  what_ifs: number;
  longest_chain: number;
  /** A staircase has no width or height, and its `islands` are its positions. */
  width: number | null;
  height: number | null;
  islands: number;
  steps: number;
  hard_steps: number;
  /** What each rule adds to the effort that the score is made from. */
  effort: Record<string, number>;
  /** Equal for two puzzles just when one is the other turned or mirrored. */
  fingerprint: string;
  /** The keys of the puzzle's record that hashiwise does not know. */
  extra: Record<string, unknown>;
}

export interface Bound {
  channel?: Channel;
  move?: [from: number, to: number];
  min: number;
  max: number;
}

export interface Step {
  id: number;
  label?: number;
  rule: string;
  name: string;
  level: number;
  /** A main step has none. */
  role?: "folded" | "silent";
  text: string;
  brief?: string;
  islands?: Cell[];
  positions?: number[];
  region?: Cell[];
  part?: number[];
  uses: number[];
  concludes: Bound[];
  contradiction?: boolean;
  chain?: Step[];
}

export interface Trace extends Outcome, Position {
  grade?: Grade;
  puzzle: Puzzle;
  why?: Channel;
  least_method?: Method;
  crux: number[];
  steps: Step[];
  repairs?: Repair[];
}

export interface Hint extends Position {
  version: number;
  id: string;
  status: "move" | "mistake" | "choice" | "solved" | "unsolvable" | "unknown";
  unchecked?: boolean;
  out_of_budget?: boolean;
  look_at: Cell[];
  rule?: string;
  move?: Bridge;
  remove?: Bridge[];
  unmark?: Mark[];
  suspects?: Channel[];
  mistakes?: { channel: Channel; is_mark?: boolean; steps: Step[] }[];
  steps: Step[];
  repairs?: Repair[];
}

export interface Deductions extends Position {
  version: number;
  id: string;
  puzzle: Puzzle;
  /** The player's bridges and marks, and their bookkeeping. */
  steps: Step[];
  /** Easiest first. Each rests on `steps` alone. */
  available: Step[];
  out_of_budget?: boolean;
}

/** A part of the graph that a message passes. */
export type Part = { node: Cell } | { channel: Channel } | { intersection: Cell };

/** One change of a bound. */
export interface Message {
  kind: "place" | "disable";
  channel: Channel;
  bound: number;
  from: Part[];
  to: Part[];
}

export interface Repair {
  /** `null` is water. */
  changes: { cell: Cell; from: number | "?" | null; to: number | "?" | null }[];
  grade: Grade | null;
  out_of_budget?: boolean;
}

export interface Repairs {
  version: number;
  id: string;
  verdict: Verdict;
  repairs: Repair[];
  complete: boolean;
  larger?: Repair;
}

export interface Verification {
  validity: "valid" | "invalid" | "unconfirmed";
  step?: number;
  reason: string;
}

export interface Rule {
  id: string;
  name: string;
  level: number;
  description: string;
  [key: string]: unknown;
}

export interface Lesson {
  lesson: string;
  title: string;
  idea: string;
  method: string;
  /** The rules that it adds, and those that no lesson teaches and that are nearest to these. */
  rules: string[];
  related: string[];
  example: Puzzle;
  drills: Puzzle[];
  puzzle: Puzzle;
}

export interface Judgement {
  ruling: "by-lesson" | "by-another" | "unproven" | "evident" | "wrong";
  rule?: string;
  proof?: "step" | "step-and-count" | "opposite-fails" | "move-fails";
  /** The position that the steps start from. */
  played: Bridge[];
  marks: Mark[];
  steps: Step[];
}
