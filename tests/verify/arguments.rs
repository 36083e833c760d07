//! Arguments that plain backtracking cannot check, long traces, and the limit on work.

use hashiwise::Validity;
use serde_json::{Value, json};

use crate::build::{check, grid, islands, of_rule, only_steps, sound, step, stride};

fn lattice(width: u32, height: u32, symbol: impl Fn(u32, u32) -> char) -> Value {
    json!({"grid": (0..height).map(|y| (0..width).map(|x| symbol(x, y)).collect()).collect::<Vec<String>>()})
}

fn refuted_by_all_clues(puzzle: &Value) -> bool {
    sound(puzzle, &[step(1, &islands(puzzle), &[], &[])])
}

#[test]
fn a_large_shortage_is_a_contradiction() {
    // The squares of one colour need two ends more than the others can give; the total is even.
    let board = |extra| lattice(40, 40, move |x, y| if (x, y) == (20, 20) { extra } else { '3' });
    assert!(refuted_by_all_clues(&board('5')));
    assert!(!refuted_by_all_clues(&lattice(6, 6, |_, _| '3')));
}

#[test]
fn an_odd_total_is_a_contradiction_where_supply_is_ample() {
    // The hole makes loops of odd length, so that no shortage arises.
    let board = |centre| {
        lattice(20, 20, move |x, y| match (x, y) {
            (5, 5) | (12, 13) => '.',
            (10, 10) => centre,
            _ => '3',
        })
    };
    assert!(refuted_by_all_clues(&board('4')));
}

#[test]
fn a_tight_supply_and_connectivity_work_together() {
    // The two colours of the block balance, so ends that leave it come in pairs, one of each colour.
    // Only squares of one colour have a way out.
    let puzzle = lattice(8, 9, |x, y| match (x, y) {
        (0..5, 0..4) => '3',
        (7, 0 | 2 | 8) | (1 | 3, 8) => '?',
        _ => '.',
    });
    let block: Vec<_> = islands(&puzzle).into_iter().filter(|&[x, y]| x < 5 && y < 4).collect();
    assert!(sound(&puzzle, &[step(1, &block, &[], &[])]));
    assert!(!sound(&puzzle, &[step(1, &block[1..], &[], &[])]));
}

#[test]
fn the_laws_reach_beyond_the_cited_islands() {
    // r2c1 has one channel, which closes r1c2-r3c2, so r1c2 must be joined along the top.
    let puzzle = grid(".?.?/?.?./.???");
    assert!(sound(&puzzle, &[step(1, &[], &[], &[([1, 0, 1, 2], 0, 0), ([1, 0, 3, 0], 1, 2)])]));
    assert!(!sound(&puzzle, &[step(1, &[], &[], &[([1, 0, 3, 0], 2, 2)])]));
}

#[test]
fn each_step_of_a_long_trace_costs_only_its_own_size() {
    // At the cost of the board for each step, the work would run out.
    let length = 20_000;
    let puzzle = lattice(length, 2, |x, _| if x == 0 || x == length - 1 { '4' } else { '6' });
    let steps: Vec<_> = (1..length).map(|x| step(x, &[[x, 0]], &[], &[([x - 1, 0, x, 0], 2, 2)])).collect();
    assert!(sound(&puzzle, &steps));
    let sealed = lattice(length, 2, |_, _| '2');
    let pair = |x| step(x, &[[x, 0], [x, 1]], &[], &[([x, 0, x, 1], 0, 1)]);
    assert!(sound(&lattice(length, 3, |_, _| '2'), &(1..length).map(pair).collect::<Vec<_>>()));
    assert!(sound(&sealed, &[pair(length / 2)]));
}

#[test]
fn an_early_loop_needs_its_whole_path() {
    // From each 3, up is two ahead and down four back.
    let puzzle = json!({"stairs": vec![3; 10_001]});
    let path = |moves: &[([u32; 2], u8)]| of_rule("guess", stride(1, &[], &[], moves));
    let closing = stride(2, &[], &[1], &[([4, 0], 0)]);
    assert!(sound(&puzzle, &[path(&[([0, 2], 1), ([2, 4], 1)]), closing.clone()]));
    assert!(!sound(&puzzle, &[path(&[([0, 2], 1)]), closing]));
}

#[test]
fn a_step_past_the_limit_on_work_is_never_valid() {
    // True, since a tree has a leaf, but no local argument shows it.
    let mut puzzle = lattice(16, 16, |_, _| '2');
    puzzle["loops"] = false.into();
    let found = check(only_steps(puzzle.clone(), vec![step(7, &islands(&puzzle), &[], &[])]));
    assert_eq!((found.validity, found.step), (Validity::Unconfirmed, Some(7)));
    assert!(found.reason.ends_with("the limit on work ran out"), "{found}");
}

#[test]
fn work_that_grows_faster_than_the_trace_meets_the_limit() {
    let mut puzzle = lattice(10_000, 1, |_, _| '2');
    puzzle["connected"] = false.into();
    let all: Vec<_> = (1..10_000).map(|x| ([x - 1, 0, x, 0], 1, 1)).collect();
    // Each conclusion of a what-if is held against each part of its supposition.
    let mut what_if = step(2, &[], &[1], &all);
    what_if["chain"] = json!([of_rule("suppose", step(3, &[], &[], &all)), step(4, &[], &[1], &[])]);
    let absurd = of_rule("guess", step(1, &[], &[], &[([0, 0, 1, 0], 0, 0), ([0, 0, 1, 0], 1, 1)]));
    let found = check(only_steps(puzzle, vec![absurd, what_if]));
    assert_eq!((found.validity, found.step), (Validity::Unconfirmed, Some(2)));
}
