//! A game answers by its position alone, and all that it offers is true.

use hashiwise::{Answer, Generator, Grade, MessageKind, Part, Search};
use hashiwise::{
    Bridge, Cell, Channel, Game, Goal, HintStatus, Link, Mark, Position, Puzzle, Solver, Validity, Verdict,
    verify,
};
use proptest::prelude::*;

fn game(text: &str) -> Game {
    Solver::new().game(&text.parse().unwrap()).unwrap()
}

fn channel(x1: u32, y1: u32, x2: u32, y2: u32) -> Channel {
    Channel::new(Cell::new(x1, y1), Cell::new(x2, y2))
}

fn count_on(bridges: &[Bridge], channel: Channel) -> u8 {
    bridges.iter().find(|bridge| bridge.channel == channel).map_or(0, |bridge| bridge.count)
}

/// A hard puzzle, and for some seeds one that has lost a clue and so may have several solutions.
fn puzzle(seed: u64) -> Puzzle {
    let puzzle = Generator::new(7, 7)
        .grade([Grade::Medium, Grade::Hard][seed as usize % 2])
        .seed(seed)
        .puzzle(0)
        .unwrap();
    let mut islands = puzzle.hashi().unwrap().islands().to_vec();
    for island in islands.iter_mut().take((seed % 3) as usize * 2) {
        island.clue = None;
    }
    hashiwise::Hashi::new(7, 7, islands).unwrap().into()
}

/// By search alone, so that no rule has a hand in it.
fn solutions(puzzle: &Puzzle) -> Vec<Vec<Bridge>> {
    let solver = Solver::new()
        .logic(hashiwise::Logic::Counting)
        .search(Search::AlgorithmX)
        .goal(Goal::All { limit: None });
    let bridges = |answer| if let Answer::Bridges(bridges) = answer { bridges } else { unreachable!() };
    solver.solve(puzzle).solutions.unwrap().into_iter().map(bridges).collect()
}

fn keeps_to(solution: &[Bridge], position: &Position) -> bool {
    position.played.iter().all(|bridge| count_on(solution, bridge.channel) >= bridge.count)
        && position.marks.iter().all(|mark| count_on(solution, mark.channel) <= mark.most)
}

fn wander(game: &mut Game, moves: &[(u8, usize, u8)]) {
    let channels = game.puzzle().hashi().unwrap().channels();
    for &(kind, choice, count) in moves {
        let Channel { from, to, .. } = channels[choice % channels.len()];
        match kind {
            0 => game.play(Bridge::new(from, to, count)).unwrap(),
            1 => game.mark(Mark::new(from, to, count)).unwrap(),
            2 => _ = game.undo(),
            _ => {
                let available = game.deductions().available;
                if let Some(step) =
                    available.get(choice % available.len().max(1)).filter(|step| !step.contradiction)
                {
                    assert!(!game.apply(step).unwrap().is_empty());
                }
            }
        }
    }
}

fn moves() -> impl Strategy<Value = Vec<(u8, usize, u8)>> {
    prop::collection::vec((0..9u8, 0..1000usize, 0..=2u8), 0..16)
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn deductions_are_the_same_however_a_position_was_reached_and_hold_in_every_solution(seed in 0..40u64, moves in moves()) {
        let puzzle = puzzle(seed);
        let mut played = Solver::new().game(&puzzle).unwrap();
        wander(&mut played, &moves);
        let position = played.position();
        let found = played.deductions();
        prop_assert_eq!(&found, &Solver::new().deductions(&puzzle, &position).unwrap());

        for solution in solutions(&puzzle).iter().filter(|solution| keeps_to(solution, &position)) {
            for step in found.steps.iter().chain(&found.available) {
                prop_assert!(!step.contradiction, "{:?}", step);
                for bound in &step.concludes {
                    let Link::Channel(channel) = bound.link else { unreachable!() };
                    prop_assert!((bound.min..=bound.max).contains(&count_on(solution, channel)), "{:?}", step);
                }
            }
        }
    }

    #[test]
    fn why_verifies_for_every_channel_and_is_no_longer_than_the_whole(seed in 0..40u64, moves in moves()) {
        let puzzle = puzzle(seed);
        let mut game = Solver::new().game(&puzzle).unwrap();
        wander(&mut game, &moves);
        for channel in puzzle.hashi().unwrap().channels().into_iter().step_by(3) {
            let trace = game.why(channel).unwrap();
            let finding = verify(&trace);
            let rests_on_search = finding.validity == Validity::Unconfirmed && trace.outcome.guesses > 0;
            prop_assert!(finding.is_valid() || rests_on_search, "{}\n{}", finding, trace.compact());
            for step in trace.steps.iter().filter(|step| !step.contradiction) {
                let is_cited = trace.steps.iter().any(|later| later.uses.contains(&step.id));
                prop_assert!(is_cited || step.rule == "given" || step.concludes.iter().any(|bound| bound.link == Link::Channel(channel)));
            }
        }
    }

    #[test]
    fn a_hint_names_just_what_must_go_with_a_reason_that_starts_from_it(seed in 0..40u64, moves in moves()) {
        let puzzle = puzzle(seed);
        let mut game = Solver::new().game(&puzzle).unwrap();
        wander(&mut game, &moves);
        let solutions = solutions(&puzzle);
        let can_be_completed = |position: &Position| solutions.iter().any(|solution| keeps_to(solution, position));
        let hint = game.hint();
        prop_assert_eq!(hint.status == HintStatus::Mistake, !can_be_completed(&game.position()));
        prop_assert_eq!(hint.mistakes.len(), hint.remove.len() + hint.unmark.len());
        for mistake in hint.mistakes.iter().filter(|mistake| !mistake.steps.is_empty()) {
            let is_its_own = |step: &hashiwise::Step| step.rule == "given" && step.concludes[0].link == Link::Channel(mistake.channel);
            prop_assert!(mistake.steps.iter().any(is_its_own) && mistake.steps.last().unwrap().contradiction);
        }
        let mut rest = game.position();
        rest.marks.retain(|mark| !hint.unmark.contains(mark));
        rest.played.iter_mut().for_each(|bridge| bridge.count -= count_on(&hint.remove, bridge.channel));
        prop_assert!(can_be_completed(&rest));
        prop_assert!(verify(&game.explain()).validity != Validity::Invalid);
    }
}

#[test]
fn a_game_can_be_sent_to_another_thread_and_outlives_its_puzzle() {
    let original = game("2.2/.../2.2");
    let copy = original.clone();
    let hint = std::thread::spawn(move || copy.hint()).join().unwrap();
    assert_eq!(hint, original.hint());
}

#[test]
fn moves_set_bounds_and_needs_and_undo_takes_each_back() {
    let mut game = game("2.3/.../1.2");
    let top = channel(0, 0, 2, 0);
    game.mark(Mark::new(top.from, top.to, 0)).unwrap();
    assert_eq!(game.bounds(top), Ok((0, 0)));
    game.play(Bridge::new(top.from, top.to, 2)).unwrap();
    assert_eq!((game.bounds(top), game.need(top.to)), (Ok((2, 2)), Ok(Some(1))));
    assert!(
        game.play(Bridge::new(top.from, top.to, 3)).is_err() && game.bounds(channel(0, 0, 2, 2)).is_err()
    );
    assert!(game.undo());
    assert_eq!(game.bounds(top), Ok((0, 0)));
    assert!(game.undo() && !game.undo() && game.position().is_empty());
}

#[test]
fn applying_a_step_returns_its_messages_with_the_parts_that_they_pass() {
    let mut game = game(".1.../2.2../...../.2.1./3.2..");
    let step = game
        .deductions()
        .available
        .into_iter()
        .find(|step| step.islands == Some(vec![Cell::new(1, 0)]))
        .unwrap();
    let sent = game.apply(&step).unwrap().pop().unwrap();
    assert_eq!(
        (sent.kind, sent.link, sent.bound),
        (MessageKind::Place, Link::Channel(channel(1, 0, 1, 3)), 1)
    );
    assert_eq!(sent.from, [Part::Node(Cell::new(1, 0))]);
    assert_eq!(
        sent.to,
        [Part::Node(Cell::new(1, 0)), Part::Node(Cell::new(1, 3)), Part::Intersection(Cell::new(1, 1))]
    );
    assert!(game.apply(&step).is_err());
}

#[test]
fn a_marked_limit_is_not_taught_again() {
    let mut game = game("2.2/.../2.2");
    assert_eq!(game.hint().rule.as_deref(), Some("two-two"));
    game.mark(Mark::new(Cell::new(0, 0), Cell::new(2, 0), 1)).unwrap();
    assert!(game.hint().steps.iter().all(|step| step.level < 2));
}

#[test]
fn two_joined_ones_are_wrong_because_they_are_cut_off() {
    let mut game = game("1.1../...../3.4.1");
    game.play(Bridge::new(Cell::new(0, 0), Cell::new(2, 0), 1)).unwrap();
    assert_eq!(game.hint().mistakes[0].steps.last().unwrap().rule, "cut-off");
}

#[test]
fn why_gives_two_solutions_that_differ_on_the_channel() {
    let asked = channel(0, 0, 2, 0);
    let outcome = game("3.3/.../3.3").why(asked).unwrap().outcome;
    let Some(Answer::Bridges(other)) = &outcome.other else { panic!("{outcome:?}") };
    assert_eq!(outcome.verdict, Verdict::Multiple);
    assert_ne!(count_on(other, asked), count_on(&outcome.bridges.unwrap(), asked));
}

#[test]
fn a_board_lists_its_channels_and_intersections() {
    let puzzle: Puzzle = ".1./1.1/.1.".parse().unwrap();
    let hashi = puzzle.hashi().unwrap();
    assert_eq!(hashi.channels(), [channel(1, 0, 1, 2), channel(0, 1, 2, 1)]);
    let [met] = hashi.intersections()[..] else { panic!() };
    assert_eq!((met.cell, met.channels), (Cell::new(1, 1), [channel(0, 1, 2, 1), channel(1, 0, 1, 2)]));
    assert_eq!(hashi.to_dot().matches(" -- ").count(), 6);
}
