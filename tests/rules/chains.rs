//! Whole explanations, pinned by their outlines.

use hashiwise::{Catalog, Generator, Grade, Method, Solver, Trace, Variant, Verdict};

use crate::{assert_sound_and_readable, common, explain};

fn snapshot(name: &str, puzzle: &str) -> Trace {
    let trace = explain(&Catalog::builtin(), puzzle);
    assert_sound_and_readable(&trace);
    common::snapshots("outlines").bind(|| insta::assert_snapshot!(name, trace.outline()));
    trace
}

#[test]
fn a_puzzle_of_each_grade() {
    for (grade, puzzle) in [
        (Grade::Easy, "3..5..2/......./4..6..5/......./1...2.4"),
        (Grade::Medium, ".1..1.2/......./.2.2..3/......./1...2.2"),
        (Grade::Hard, "1..3..1/......./2..4.2./......./2.1.2.3/......./3..3..3"),
        (Grade::Expert, ".1..3.3/3.2..2./......3/..2..4./2...2../.....1./2.3.4.3"),
        (Grade::Master, ".2..4.2/1....../..2.4../.3.2..3/3....../.2..1../3..2..2"),
    ] {
        let trace = snapshot(&grade.to_string(), puzzle);
        assert_eq!((trace.outcome.verdict, trace.grade), (Verdict::Unique, Some(grade)));
    }
}

#[test]
fn an_unsolvable_puzzle_ends_in_its_contradiction() {
    let trace = snapshot("unsolvable", "..2../2...2/...../1.4.1");
    assert_eq!(trace.outcome.verdict, Verdict::Unsolvable);
    assert!(trace.steps.last().unwrap().contradiction);
}

#[test]
fn an_ambiguous_puzzle_goes_on_through_a_choice() {
    let trace = snapshot("ambiguous", "3.3/.../3.3");
    assert_eq!(trace.outcome.verdict, Verdict::Multiple);
    assert!(crate::uses(&trace, "guess"));
}

#[test]
fn the_staircase_takes_direct_rules_alone() {
    let outcome = snapshot("stairs", "stairs:6,1,2,6,5,3,5,2").outcome;
    assert_eq!((outcome.verdict, outcome.method), (Verdict::Unique, Method::Rules));
    assert_eq!(outcome.route, Some(vec![0, 5, 1, 7, 4, 6, 2, 3, 0]));
}

#[test]
fn the_wording_holds_up_under_other_laws() {
    for (max_bridges, loops) in [(1, true), (2, false), (3, true), (4, true)] {
        let mut variant = Variant::default();
        (variant.max_bridges, variant.loops) = (max_bridges, loops);
        let generator = Generator::new(9, 9).variant(variant).seed(1);
        (0..5).for_each(|index| {
            assert_sound_and_readable(&Solver::new().explain(&generator.puzzle(index).unwrap()))
        });
    }
}
