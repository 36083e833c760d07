//! A trace about one channel is held to its verdict too.

use hashiwise::{Bridge, Cell, Search, Solver, Trace, Validity, Verdict, verify};

fn asked(solver: Solver, grid: &str) -> Trace {
    let channel = Bridge::new(Cell::new(0, 0), Cell::new(2, 0), 1).channel;
    let trace = solver.game(&grid.parse().unwrap()).unwrap().why(channel).unwrap();
    assert_eq!(verify(&trace).validity, Validity::Valid, "{}", verify(&trace));
    trace
}

#[test]
fn a_unique_puzzle_cannot_be_called_ambiguous() {
    let mut trace = asked(Solver::new(), "2.3/.../..1");
    trace.outcome.verdict = Verdict::Multiple;
    assert_eq!(verify(&trace).validity, Validity::Invalid);
}

#[test]
fn an_ambiguous_puzzle_cannot_be_called_unique() {
    let mut trace = asked(Solver::new(), "1.4.3/...../..3.3");
    assert_eq!(trace.outcome.verdict, Verdict::Multiple);
    trace.outcome.verdict = Verdict::Unique;
    trace.outcome.other = None;
    assert_eq!(verify(&trace).validity, Validity::Invalid);
}

#[test]
fn an_undecided_trace_holds_only_certain_bridges() {
    let grid = "1.4.3/...../..3.3";
    let mut trace = asked(Solver::new().search(Search::Off), grid);
    trace.outcome.bridges = Solver::new().solve(&grid.parse().unwrap()).bridges;
    assert_eq!(verify(&trace).validity, Validity::Invalid);
}
