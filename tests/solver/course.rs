//! The lessons against their contract, and the judge against the solution.

use hashiwise::{
    Bridge, Catalog, Cell, Course, Drill, Generator, Lesson, Mark, Position, Proof, Puzzle, Ruling, Search,
    Solver, Verdict,
};

fn course() -> Course {
    Course::new(&Catalog::builtin())
}

fn knowing(rules: &[String]) -> Solver {
    Solver::new().rules(Catalog::builtin().only(rules).unwrap()).search(Search::Off)
}

fn solution(puzzle: &Puzzle) -> impl Fn(hashiwise::Channel) -> u8 {
    let outcome = Solver::new().solve(puzzle);
    assert_eq!(outcome.verdict, Verdict::Unique, "{:?}", puzzle.id);
    let bridges = outcome.bridges.unwrap();
    move |channel| bridges.iter().find(|bridge| bridge.channel == channel).map_or(0, |bridge| bridge.count)
}

fn assert_is_a_drill(lesson: &Lesson, Drill { puzzle, position, .. }: &Drill) {
    let count = solution(puzzle);
    assert!(position.played.iter().all(|bridge| bridge.count <= count(bridge.channel)), "{:?}", puzzle.id);
    assert!(position.marks.iter().all(|mark| mark.most >= count(mark.channel)), "{:?}", puzzle.id);
    let before = knowing(lesson.taught()).deductions(puzzle, position).unwrap().available;
    assert!(before.is_empty(), "{:?} yields to {}", puzzle.id, before[0].rule);
    let after = knowing(&[lesson.taught(), lesson.rules()].concat()).deductions(puzzle, position).unwrap();
    assert!(after.available.iter().any(|step| lesson.rules().contains(&step.rule)), "{:?}", puzzle.id);
}

fn assert_needs(lesson: &Lesson, puzzle: &Puzzle) {
    let rule_sets = [lesson.taught(), &[lesson.taught(), lesson.rules()].concat()];
    let verdicts = rule_sets.map(|rules| knowing(rules).solve(puzzle).verdict);
    assert_eq!(verdicts, [Verdict::Unknown, Verdict::Unique], "{:?}", puzzle.id);
}

#[test]
fn each_lesson_has_words_drills_with_short_answers_and_a_puzzle_that_needs_it() {
    for lesson in course().lessons() {
        assert!(
            ![lesson.title(), lesson.idea(), lesson.method()].contains(&String::new()),
            "{}",
            lesson.id()
        );
        assert_needs(lesson, lesson.puzzle());
        for drill in lesson.drills().iter().chain([lesson.example()]) {
            assert_is_a_drill(lesson, drill);
            let answer = lesson.answer(drill).unwrap();
            let told: Vec<_> = answer.steps.iter().filter(|step| step.label.is_some()).collect();
            assert!((1..=3).contains(&told.len()), "{:?} takes {} steps", drill.puzzle.id, told.len());
            assert!(lesson.rules().contains(&told[0].rule), "{:?}", drill.puzzle.id);
        }
    }
}

#[test]
fn every_technique_has_a_lesson() {
    let (catalog, course) = (Catalog::builtin(), course());
    for rule in catalog.rules().filter(|rule| rule.puzzle() == "hashi" && !rule.is_bookkeeping()) {
        assert!(course.lesson_for(rule.id()).is_some(), "{}", rule.id());
    }
}

/// `.ci/course.py` does this for every lesson.
#[test]
fn fresh_drills_and_puzzles_meet_the_contract() {
    let course = course();
    for id in ["one-neighbour", "one-each-way", "pairs", "dead-ends", "what-if"] {
        let lesson = course.lesson(id).unwrap();
        assert_is_a_drill(lesson, &lesson.fresh_drill(1, 1).unwrap());
        assert_needs(lesson, &Generator::new(8, 8).lesson(lesson).puzzle(0).unwrap());
    }
}

#[test]
fn a_harder_puzzle_gives_drills_for_an_easier_lesson() {
    let course = course();
    let lesson = course.lesson("one-each-way").unwrap();
    let drills = lesson.drills_in(course.lesson("what-if").unwrap().puzzle()).unwrap();
    assert!(drills.len() > 1);
    drills.iter().for_each(|drill| assert_is_a_drill(lesson, drill));
    assert_eq!(lesson.drills_in(&"3.3/.../3.3".parse().unwrap()).unwrap(), []);
}

#[test]
fn a_move_is_wrong_just_when_the_solution_lacks_it() {
    let mut rulings = std::collections::BTreeSet::new();
    for lesson in course().lessons() {
        let drill = lesson.example();
        let count = solution(&drill.puzzle);
        let mut game = Solver::new().game(&drill.puzzle).unwrap();
        game.set_position(&drill.position).unwrap();
        let mut can_be_solved = false;
        for channel in drill.puzzle.hashi().unwrap().channels() {
            let (min, max) = game.bounds(channel).unwrap();
            if min == max {
                continue;
            }
            let bridge = Position::new(vec![Bridge::new(channel.from, channel.to, min + 1)], Vec::new());
            let mark = Position::new(Vec::new(), vec![Mark::new(channel.from, channel.to, min)]);
            for (tried, is_true) in [(bridge, count(channel) > min), (mark, count(channel) == min)] {
                let judgement = lesson.judge(drill, &tried).unwrap();
                assert_eq!(judgement.ruling != Ruling::Wrong, is_true, "{} {tried:?}", lesson.id());
                can_be_solved |= judgement.ruling == Ruling::ByLesson && !tried.played.is_empty();
                rulings.insert(judgement.ruling);
            }
        }
        assert!(can_be_solved, "no bridge solves the example of {}", lesson.id());
    }
    assert_eq!(rulings.len(), 5, "{rulings:?}");
}

#[test]
fn the_bridge_that_a_limit_leads_to_counts_and_a_wrong_one_spoils_it() {
    let course = course();
    let lesson = course.lesson("pairs").unwrap();
    let drill = Drill::new("2.2/.../2.2".parse().unwrap(), Position::default());
    let top = Bridge::new(Cell::new(0, 0), Cell::new(2, 0), 1);
    let judge = |played| lesson.judge(&drill, &Position::new(played, Vec::new()));
    let right = judge(vec![top]).unwrap();
    assert_eq!((right.ruling, right.proof), (Ruling::ByLesson, Some(Proof::StepAndCount)));
    assert_eq!(right.rule.as_deref(), Some("two-two"));
    let wrong = judge(vec![top, Bridge::new(Cell::new(0, 2), Cell::new(2, 2), 2)]).unwrap();
    assert_eq!((wrong.ruling, wrong.proof), (Ruling::Wrong, Some(Proof::MoveFails)));
    assert!(wrong.steps.last().unwrap().contradiction);
    assert!(judge(Vec::new()).is_err());
}
