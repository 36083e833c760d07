//! Whatever is written reads back the same, and what cannot be held is refused.

use hashiwise::render::text;
use hashiwise::{
    Bridge, Cell, Format, Hashi, Island, Position, Puzzle, Solver, Stairs, Variant, write_puzzle,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{brief, entries, entry, told};

const BOARD_FORMATS: [Format; 6] =
    [Format::Grid, Format::Codingame, Format::Has, Format::Tatham, Format::Puzzlink, Format::Pzprv3];

/// Boards from one cell up, from nearly empty to full, mostly such as every format holds.
fn boards() -> impl Strategy<Value = Hashi> {
    let side = || prop_oneof![1..4u32, 1..12u32, 18..32u32];
    let clues = prop_oneof![3 => Just((1u8, 8u8)), 1 => Just((1, 16)), 1 => Just((0, 16))];
    let variant = prop::option::weighted(0.3, (1..=4u8, any::<bool>(), any::<bool>()));
    (side(), side(), clues, 0.0..1.2f64, any::<bool>(), variant).prop_flat_map(
        |(width, height, (lowest, highest), density, apart, variant)| {
            let cell = prop::option::weighted(density.powi(2).clamp(0.01, 0.99), lowest..=highest);
            prop::collection::vec(cell, (width * height) as usize).prop_map(move |mut cells| {
                if cells.iter().all(Option::is_none) || apart {
                    cells[0].get_or_insert(2);
                }
                let island = |(index, clue): (u32, Option<u8>)| {
                    let cell = Cell::new(index % width, index / width);
                    let clue = clue.filter(|_| !apart || (cell.x + cell.y).is_multiple_of(2))?;
                    Some(Island::new(cell, (clue > 0).then_some(clue)))
                };
                let mut rules = Variant::default();
                (rules.max_bridges, rules.loops, rules.connected) = variant.unwrap_or((2, true, true));
                let islands = (0..).zip(cells).filter_map(island).collect();
                Hashi::new(width, height, islands).unwrap().with_variant(rules).unwrap()
            })
        },
    )
}

/// Bridges on the channels of `hashi`, crossing and overfull ones too, as `counts` has them in turn.
fn position(hashi: &Hashi, counts: &[u8]) -> Vec<Bridge> {
    let cells: Vec<_> = hashi.islands().iter().map(|island| island.cell).collect();
    let channels = cells.iter().enumerate().flat_map(|(index, &from)| {
        let right = cells[index + 1..].iter().find(|to| to.y == from.y);
        let below = cells[index + 1..].iter().find(|to| to.x == from.x);
        [right, below].into_iter().flatten().map(move |&to| (from, to))
    });
    let counted = channels.zip(counts.iter().cycle()).filter(|&(_, &count)| count > 0);
    counted.map(|((from, to), &count)| Bridge::new(from, to, count)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_reads_back_unless_it_was_refused(hashi in boards()) {
        let is_ordinary = hashi.variant() == Variant::default()
            && hashi.islands().iter().all(|island| matches!(island.clue, Some(1..=8)));
        let puzzle = Puzzle::from(hashi);
        for format in BOARD_FORMATS {
            match write_puzzle(&puzzle, format) {
                Ok(text) => prop_assert_eq!(&entry(&text).puzzle.layout, &puzzle.layout, "{}", text),
                Err(error) => prop_assert!(!is_ordinary || format == Format::Tatham, "{}", error),
            }
        }
    }

    #[test]
    fn a_record_keeps_the_board_its_rules_and_its_name(hashi in boards(), id in "\\PC{0,12}") {
        let puzzle = Puzzle::from(hashi).named(id.replace(char::REPLACEMENT_CHARACTER, ""));
        for format in [Format::Jsonl, Format::Yaml] {
            prop_assert_eq!(&entry(write_puzzle(&puzzle, format).unwrap()).puzzle, &puzzle);
        }
    }

    #[test]
    fn a_staircase_reads_back(numbers in prop::collection::vec(prop_oneof![1..9u64, 1..=u64::MAX], 1..20)) {
        let puzzle = Puzzle::from(Stairs::new(numbers).unwrap());
        for format in [Format::Stairs, Format::Jsonl, Format::Yaml] {
            prop_assert_eq!(&write_puzzle(&puzzle, format).unwrap().parse::<Puzzle>().unwrap(), &puzzle);
        }
    }

    #[test]
    fn a_printed_board_reads_back_with_its_position(
        hashi in boards(),
        counts in prop::collection::vec(0..=4u8, 1..20),
    ) {
        let played = position(&hashi, &counts);
        let printed = text::board(&hashi, &played, text::Options::default()).to_string();
        let read = entry(&printed);
        prop_assert_eq!(read.puzzle.hashi(), Some(&hashi), "{}", printed);
        prop_assert_eq!(&read.played, &played, "{}", printed);
        prop_assert_eq!(Position::read(&read.puzzle, &printed).unwrap().played, played);
    }
}

#[test]
fn what_solve_prints_reads_back_as_the_puzzle_and_its_answer() {
    for board in ["2.2/.../2.2", "3.3/.../3.3", "22/22", "1/./2/1", "1.?.2", "1.2", "3m4L:8aAc1a3"] {
        let puzzle = board.parse::<Puzzle>().unwrap().named("2.2");
        let outcome = Solver::new().solve(&puzzle);
        let printed = text::outcome(&puzzle, &outcome, text::Options::default()).to_string();
        let mut answer = outcome.bridges.unwrap_or_default();
        answer.sort();
        let read = entry(&printed);
        assert_eq!((&read.puzzle.layout, &read.played), (&puzzle.layout, &answer), "{printed}");
        assert_eq!(read.notes.is_empty(), outcome.other.is_none(), "{printed}");
        assert_eq!(Position::read(&puzzle, &printed).unwrap().played, answer);
        assert_eq!(told(entries([printed.as_str(); 2].join("\n"))), [brief(&puzzle), brief(&puzzle)]);
    }
}

#[test]
fn a_format_that_cannot_hold_a_puzzle_says_why() {
    let ring = |settings| format!(r#"{{"grid": ["2.2", "...", "2.2"], {settings}}}"#);
    for (text, format, reason) in [
        (ring(r#""max_bridges": 3"#), Format::Puzzlink, "max_bridges is 3"),
        (ring(r#""loops": false"#), Format::Grid, "loops are forbidden"),
        (ring(r#""connected": false"#), Format::Tatham, "need not be connected"),
        ("1.1".into(), Format::Tatham, "sides of 3 or more"),
        ("22./.../...".into(), Format::Tatham, "r1c1 touches r1c2"),
        ("1.?/.../...".into(), Format::Tatham, "unnumbered"),
        ("1.?".into(), Format::Has, "unnumbered"),
        ("1.9".into(), Format::Codingame, "clues end at 8"),
        ("stairs:1".into(), Format::Pzprv3, "staircase"),
        ("1.1".into(), Format::Janko, "not written"),
    ] {
        let error = write_puzzle(&text.parse().unwrap(), format).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}
