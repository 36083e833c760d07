//! Hints from random positions, against the list of all solutions.

use hashiwise::{Bridge, HintStatus, Puzzle, Solver};
use proptest::prelude::*;

use crate::boards::{any_laws, boards};
use crate::brute_force::{Solution, channels, solutions};
use crate::seeded;

fn within(played: &Solution, solution: &Solution) -> bool {
    played.iter().all(|(channel, count)| count <= solution.get(channel).unwrap_or(&0))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_hint_fits_the_solutions_that_the_position_leaves(
        hashi in any_laws().prop_flat_map(|laws| boards(laws, 7, 10, 15)),
        dice in prop::collection::vec(0..100u8, 100),
    ) {
        let Some(all) = solutions(&hashi) else { return Err(TestCaseError::reject("too loose")) };
        // Part of one solution, with a slip here and there.
        let base = all.iter().nth(usize::from(dice[0]) % all.len().max(1)).cloned().unwrap_or_default();
        let mut played = Solution::new();
        for ((channel, ..), &roll) in channels(&hashi).into_iter().zip(&dice[2..]) {
            let count = if roll < dice[1] + 20 { base.get(&channel).copied().unwrap_or(0) } else { 0 } + u8::from(roll % 20 == 0);
            played.extend((count > 0).then_some((channel, count)));
        }
        let bridges: Vec<Bridge> = played.iter().map(|(channel, &n)| Bridge::new(channel.to, channel.from, n)).collect();
        let hint = Solver::new().hint(&Puzzle::from(hashi), &bridges).unwrap();
        let completions = |played: &Solution| all.iter().filter(|solution| within(played, solution)).count();
        let with = |played: &Solution, channel, count| Solution::from_iter(played.clone().into_iter().chain([(channel, count)]));

        prop_assert_eq!(hint.status == HintStatus::Unsolvable, all.is_empty());
        prop_assert_eq!(hint.status == HintStatus::Solved, all.contains(&played));
        prop_assert_eq!(hint.status == HintStatus::Mistake, !all.is_empty() && completions(&played) == 0);
        prop_assert_eq!(hint.next.is_some(), matches!(hint.status, HintStatus::Move | HintStatus::Choice));
        if let Some(next) = hint.next {
            prop_assert!(next.count > played.get(&next.channel).copied().unwrap_or(0));
            let left = completions(&with(&played, next.channel, next.count));
            let is_forced = hint.status == HintStatus::Move;
            prop_assert!(left > 0 && (!is_forced || left == completions(&played)));
            let cited = |id| hint.steps.iter().any(|step| step.uses.contains(&id));
            prop_assert!(hint.steps.iter().rev().skip(1).all(|step| cited(step.id)), "a step leads nowhere");
        }
        if hint.status == HintStatus::Mistake {
            hint.remove.iter().for_each(|wrong| *played.get_mut(&wrong.channel).unwrap() -= wrong.count);
            prop_assert!(completions(&played) > 0);
            for wrong in &hint.remove {
                prop_assert_eq!(completions(&with(&played, wrong.channel, played[&wrong.channel] + 1)), 0);
            }
        }
    }
}

#[test]
fn a_forced_move_needs_no_search() {
    let (solver, puzzle) = (Solver::new().search(hashiwise::Search::Off), "33/33".parse().unwrap());
    let mut played = Vec::new();
    while let Some(next) = solver.hint(&puzzle, &played).unwrap().next {
        played.push(next);
    }
    assert_eq!((played.len(), solver.hint(&puzzle, &played).unwrap().status), (4, HintStatus::Unknown));
}
