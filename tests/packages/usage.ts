// Compiled against the installed package, to show that its types hold.
import { type Bridge, Solver, type Step, type Verdict } from "hashiwise";
import { init } from "hashiwise/fetched";

const solver = new Solver({ logic: "rules" });
export const verdict: Verdict = solver.solve({ grid: ["1.1"] }).verdict;
export const move: Bridge | undefined = solver.game("1.1").hint().move;
export const steps: Step[] = solver.explain("1.1", { why: [0, 0, 2, 0] }).steps;
export const rank: unknown = solver.rate("1.1").extra.rank;
export const loaded: Promise<void> = init("engine.wasm");

// @ts-expect-error: there is no such grade
solver.generate({ width: 9, height: 9, grade: "fiendish" });
// @ts-expect-error: an outcome has no steps
solver.solve("1.1").steps;
