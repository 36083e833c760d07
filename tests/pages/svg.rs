//! Reads the pictures back as XML and holds them against the traces that they show.

use std::collections::{BTreeMap, BTreeSet};

use hashiwise::render::{Reveal, svg};
use hashiwise::{Cell, Hint, Link, Puzzle, Role, Step, Trace};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::{HOSTILE, edited, numbered, square_hint, trace, traces};

/// What a picture shows on its board, leaving out the key.
struct Picture<'a>(Document<'a>);

fn has(node: &Node, classes: &str) -> bool {
    let own: Vec<_> = node.attribute("class").unwrap_or_default().split(' ').collect();
    classes.split(' ').all(|class| own.contains(&class))
}

impl<'a> Picture<'a> {
    fn of(svg: &'a str) -> Self {
        Self(Document::parse(svg).unwrap())
    }

    fn all(&self, classes: &str) -> Vec<Node<'_, 'a>> {
        let board = self.0.descendants().find(|node| node.has_tag_name("g")).unwrap();
        board.descendants().filter(|node| has(node, classes)).collect()
    }

    fn count(&self, classes: &str) -> usize {
        self.all(classes).iter().filter(|node| !has(node, "head")).count()
    }

    /// The name of the island or position nearest to a point.
    fn name_at(&self, x: &str, y: &str) -> &str {
        let gap =
            |a: &str, b: Option<&str>| (a.parse::<f64>().unwrap() - b.unwrap().parse::<f64>().unwrap()).abs();
        let distance = |node: &Node| gap(x, node.attribute("cx")) + gap(y, node.attribute("cy"));
        let nearest = self.all("node").into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap().attribute("data-name").unwrap()
    }

    /// The islands under the circles of a class.
    fn islands(&self, class: &str) -> BTreeSet<String> {
        let name =
            |node: &Node| self.name_at(node.attribute("cx").unwrap(), node.attribute("cy").unwrap()).into();
        self.all(class).iter().map(name).collect()
    }

    /// The two ends of each line of a class, such as `r1c1-r1c3`, sorted.
    fn lines(&self, classes: &str) -> Vec<String> {
        let ends = self.all(classes).into_iter().filter(|node| !has(node, "head")).map(|node| {
            let numbers: Vec<_> = node.attribute("d").unwrap()[1..].split([' ', 'L', 'C']).collect();
            let [x1, y1, .., x2, y2] = numbers[..] else { panic!("{numbers:?}") };
            format!("{}-{}", self.name_at(x1, y1), self.name_at(x2, y2))
        });
        sorted(ends)
    }

    fn texts(&self, class: &str) -> Vec<String> {
        sorted(
            self.all(class).iter().filter_map(Node::text).flat_map(str::split_whitespace).map(String::from),
        )
    }

    /// Each need after its island, such as `r1c1 2`.
    fn needs(&self) -> Vec<String> {
        sorted(self.all("need-text").iter().map(|need| {
            let island = self.name_at(need.attribute("x").unwrap(), need.attribute("y").unwrap());
            format!("{island} {}", need.text().unwrap())
        }))
    }

    fn caption(&self) -> String {
        let lines = self.0.descendants().filter(|node| has(node, "caption"));
        lines.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
    }
}

fn sorted(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

fn names(cells: &[Cell]) -> BTreeSet<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// A line per bridge that `steps` and the played position have placed.
fn placed(trace: &Trace, steps: &[Step]) -> Vec<String> {
    let played = trace.played.iter().map(|bridge| (Link::Channel(bridge.channel), bridge.count));
    let mut counts: BTreeMap<Link, u8> = played.collect();
    for bound in steps.iter().flat_map(|step| &step.concludes) {
        let count = counts.entry(bound.link).or_default();
        *count = bound.min.max(*count);
    }
    sorted(counts.into_iter().flat_map(|(link, count)| {
        let name = match link {
            Link::Channel(channel) => channel.to_string(),
            Link::Move([from, to]) => format!("{from}-{to}"),
            _ => unreachable!(),
        };
        vec![name; count.into()]
    }))
}

#[test]
fn each_step_shows_the_bridges_so_far_its_new_ones_its_islands_and_its_words() {
    for trace in traces() {
        let starts: Vec<_> =
            (0..trace.steps.len()).filter(|&at| trace.steps[at].role == Role::Main).collect();
        for (number, step) in numbered(&trace) {
            let drawn = svg::step(&trace, number).unwrap();
            let (picture, place) = (Picture::of(&drawn), format!("{} {number}", trace.outcome.id));
            let before = placed(&trace, &trace.steps[..starts[number - 1]]);
            let after =
                placed(&trace, &trace.steps[..starts.get(number).copied().unwrap_or(trace.steps.len())]);
            assert_eq!(picture.lines("bridge settled"), before, "{place}");
            assert_eq!(sorted(before.into_iter().chain(picture.lines("bridge new"))), after, "{place}");
            assert!(picture.caption().contains(&step.text), "{place}");
            if step.chain.is_empty() {
                let positions = step.positions.iter().flatten().map(u32::to_string);
                let cited: BTreeSet<_> =
                    positions.chain(names(step.islands.as_deref().unwrap_or(&[]))).collect();
                let marked = &picture.islands("cited") | &picture.islands("failing");
                assert!(marked == cited || step.contradiction && marked.is_superset(&cited), "{place}");
                assert_eq!(picture.count("failing") > 0, step.contradiction, "{place}");
                let has_region = step.region.len() + step.part.len() > 0;
                assert!(step.contradiction || picture.count("region") == usize::from(has_region), "{place}");
                assert!(picture.count("supposed") == 0 || step.level >= 3, "{place}");
            }
            let closed = step.concludes.iter().filter(|bound| bound.max == 0).count();
            assert!(picture.count("cross new") >= closed.min(1), "{place}");
        }
    }
}

#[test]
fn a_what_if_plays_out_in_supposed_marks_and_ends_in_its_contradiction() {
    let trace = trace("what-if");
    let (number, what_if) = numbered(&trace).find(|(_, step)| !step.chain.is_empty()).unwrap();
    let chain: Vec<_> = what_if.chain.iter().filter(|step| step.role == Role::Main).collect();
    let labels = ["-if".to_owned()].into_iter().chain(('a'..='z').map(String::from));
    let real = Picture::of(&svg::step(&trace, number).unwrap()).lines("bridge settled");
    for (step, label) in chain.into_iter().zip(labels) {
        let drawn = svg::step(&trace, format!("{number}{label}")).unwrap();
        let picture = Picture::of(&drawn);
        assert_eq!(picture.lines("bridge settled"), real);
        assert_eq!(picture.count("new"), 0);
        assert_eq!(picture.count("supposed fresh") > 0, !step.contradiction, "{label}");
        assert_eq!(picture.count("failing") > 0, step.contradiction, "{label}");
        assert!(picture.caption().contains(&step.text));
    }
}

#[test]
fn a_what_ifs_own_picture_keeps_all_that_its_chain_drew() {
    let trace = trace("what-if");
    for (number, what_if) in numbered(&trace).filter(|(_, step)| !step.chain.is_empty()) {
        let links = what_if.chain.iter().filter(|step| step.role == Role::Main).count() - 1;
        let letters: Vec<String> = ('a'..='z').take(links).map(String::from).collect();
        let [whole, end] =
            ["", &letters[links - 1]].map(|link| svg::step(&trace, format!("{number}{link}")).unwrap());
        let [whole, end] = [Picture::of(&whole), Picture::of(&end)];
        let tags: BTreeSet<_> = whole.texts("tag-text").into_iter().collect();
        assert_eq!(tags, letters[..links - 1].iter().cloned().chain(["if".into()]).collect());
        assert_eq!(whole.lines("bridge supposed"), end.lines("bridge supposed"));
        assert_eq!(whole.islands("finished"), end.islands("finished"));
        assert!(whole.count("new") > 0);
    }
}

#[test]
fn the_key_names_the_supposition_and_what_it_closes() {
    let trace = trace("what-if");
    let mut closing = 0;
    for (number, step) in numbered(&trace) {
        let drawn = svg::step(&trace, number).unwrap();
        let picture = Picture::of(&drawn);
        let is_supposed = picture.texts("tag-text").contains(&"if".into());
        assert_eq!(drawn.contains(">the supposition<"), is_supposed, "{}", step.text);
        assert_eq!(drawn.contains(">closed if so<"), picture.count("cross supposed") > 0, "{}", step.text);
        closing += picture.count("cross supposed");
    }
    assert!(closing > 0);
}

/// Without r1c1-r3c1's second bridge, r1c5 and r3c1 would need channels that cross.
#[test]
fn a_direct_step_shows_what_it_supposes_what_follows_and_the_needs() {
    let step = json!({"id": 1, "rule": "crossing", "level": 3, "islands": [[0, 0], [2, 0], [4, 0], [0, 2]],
        "text": "Else r1c1 would fill r1c3, and r1c5-r5c5 and r3c1-r3c7 would cross.",
        "concludes": [{"channel": [0, 0, 0, 2], "min": 2, "max": 2}]});
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "steps": [step],
        "puzzle": {"grid": ["3.3.2..", ".......", "2.....2", ".......", "..1.2.3"]},
        "played": [[0, 0, 2, 0, 1], [2, 0, 4, 0, 1], [0, 0, 0, 2, 1]]});
    let drawn = svg::step(&serde_json::from_value(trace).unwrap(), 1).unwrap();
    let picture = Picture::of(&drawn);
    assert_eq!(picture.lines("trail supposed"), ["r1c1-r3c1"]);
    assert_eq!(picture.lines("bridge supposed"), ["r1c1-r1c3", "r1c5-r5c5", "r3c1-r3c7"]);
    assert_eq!((picture.texts("tag-text"), picture.count("clash")), (vec!["if".into()], 1));
    assert_eq!(picture.needs(), ["r1c1 1", "r1c3 1", "r1c5 1", "r3c1 1"]);
    assert_eq!(picture.lines("support"), ["r1c1-r1c3", "r1c1-r3c1", "r1c3-r1c5"]);
}

#[test]
fn a_stall_shows_the_open_channels_the_limits_and_the_needs() {
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "steps": [],
        "puzzle": {"grid": ["3.3", "...", "3.3"]}, "bridges": [[0, 0, 2, 0, 2], [0, 2, 2, 2, 1]],
        "open": [[0, 0, 0, 2, 0, 1], [2, 0, 2, 2, 0, 1]]});
    let trace: Trace = serde_json::from_value(trace).unwrap();
    for drawn in [svg::outcome(&trace.puzzle, &trace.outcome), svg::step(&trace, "result").unwrap()] {
        let picture = Picture::of(&drawn);
        assert_eq!(picture.lines("possible"), ["r1c1-r3c1", "r1c3-r3c3"]);
        assert_eq!(
            (picture.lines("trail"), picture.texts("limit-text")),
            (vec!["r3c1-r3c3".into()], vec!["≤1".into()])
        );
        assert_eq!(picture.needs(), ["r1c1 1", "r1c3 1", "r3c1 2", "r3c3 2"]);
    }
}

#[test]
fn a_players_marks_are_drawn_and_a_wrong_one_stands_out() {
    let (puzzle, hint) = square_hint();
    let [place, whole] = [Reveal::Where, Reveal::Move].map(|reveal| svg::hint(&puzzle, &hint, reveal));
    assert_eq!(Picture::of(&place).lines("trail settled"), ["r1c1-r3c1", "r3c1-r3c3"]);
    assert_eq!(Picture::of(&whole).lines("trail wrong"), ["r3c1-r3c3"]);
    assert_eq!(Picture::of(&whole).islands("failing"), names(&[Cell::new(0, 0), Cell::new(2, 2)]));

    let marked: Trace = edited(&trace("ambiguous"), json!({"marks": [[0, 0, 0, 2, 1]]}));
    for label in ["start", "2"] {
        assert_eq!(Picture::of(&svg::step(&marked, label).unwrap()).lines("trail"), ["r1c1-r3c1"]);
    }
}

#[test]
fn the_chain_from_a_mistake_is_lettered_as_in_its_words() {
    let (puzzle, hint) = square_hint();
    let steps = json!([{"id": 1, "rule": "follows", "concludes": [{"channel": [2, 0, 2, 2], "min": 0, "max": 0}]},
        {"id": 2, "rule": "fails", "islands": [[2, 2]], "contradiction": true}]);
    let hint = edited(&hint, json!({"mistakes": [{"channel": [0, 0, 2, 0], "steps": steps}]}));
    let drawn = svg::hint(&puzzle, &hint, Reveal::Move);
    let picture = Picture::of(&drawn);
    assert_eq!((picture.texts("tag-text"), picture.needs()), (vec!["a".into()], vec!["r3c3 2".into()]));
}

#[test]
fn the_answer_to_a_question_picks_out_its_channel() {
    let asked: Trace = edited(&trace("region"), json!({"why": [0, 0, 2, 0]}));
    let drawn = svg::step(&asked, "result").unwrap();
    assert_eq!(Picture::of(&drawn).lines("bridge asked"), ["r1c1-r1c3", "r1c1-r1c3"]);
    assert!(Picture::of(&drawn).caption().starts_with("So r1c1-r1c3 holds two bridges."));
}

#[test]
fn a_cross_keeps_off_the_bridge_that_closes_its_channel() {
    let step = json!({"id": 1, "rule": "both", "text": "It crosses r1c2-r3c2, but not r1c2-r1c4.", "concludes": [
        {"channel": [0, 1, 2, 1], "min": 1, "max": 2}, {"channel": [1, 0, 1, 2], "min": 0, "max": 0}]});
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "steps": [step],
        "puzzle": {"grid": [".1.1", "1.1.", ".1.."]}});
    let drawn = svg::step(&serde_json::from_value(trace).unwrap(), 1).unwrap();
    let picture = Picture::of(&drawn);
    let height = |node: Node| node.attribute("cy").unwrap().parse::<f64>().unwrap();
    assert!((height(picture.all("clearing")[0]) - height(picture.all("node")[2])).abs() > 12.0);
    assert_eq!(picture.lines("named"), ["r1c2-r1c4"]);
}

#[test]
fn a_staircase_starts_with_every_possible_move_and_ends_with_its_route() {
    let trace = trace("stairs");
    let [start, result] = ["start", "result"].map(|label| svg::step(&trace, label).unwrap());
    assert_eq!(Picture::of(&start).count("open"), 16);
    assert_eq!(Picture::of(&result).count("open"), 0);
    assert_eq!(
        Picture::of(&result).lines("bridge"),
        ["0-5", "1-7", "2-3", "3-0", "4-6", "5-1", "6-2", "7-4"]
    );
}

#[test]
fn a_missing_step_is_refused_with_those_that_exist() {
    let trace = trace("what-if");
    let error = |label: &str| svg::step(&trace, label).unwrap_err().to_string();
    let last = numbered(&trace).count();
    assert_eq!(
        error("999"),
        format!("the explanation has no step \"999\"; expected 1 to {last}, start or result")
    );
    let (number, _) = numbered(&trace).find(|(_, step)| !step.chain.is_empty()).unwrap();
    assert!(
        error(&format!("{number}z")).contains(&format!("expected {number}, {number}-if, or {number}a to"))
    );
}

#[test]
fn a_puzzle_has_its_clues_and_labels_and_no_bridge() {
    let puzzle: Puzzle = serde_json::from_value(json!({"id": HOSTILE, "grid": ["c.?", "..1"]})).unwrap();
    let drawn = svg::puzzle(&puzzle);
    let picture = Picture::of(&drawn);
    let texts = |class| picture.all(class).iter().filter_map(Node::text).collect::<Vec<_>>();
    assert_eq!(texts("number"), ["12", "?", "1"]);
    assert_eq!(texts("label"), ["1", "2", "3", "1", "2"]);
    assert_eq!(picture.count("bridge"), 0);
    let title = picture.0.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert!(title.text().unwrap().starts_with("</script><b>\"&\u{fffd} (3 by 2"));
    assert!(!drawn.contains("var("), "a colour is missing from the palette");
}

#[test]
fn an_answer_is_all_the_steps_and_an_ambiguous_one_shows_both_sides() {
    for id in ["what-if", "stairs", "played"] {
        let trace = trace(id);
        let drawn = svg::outcome(&trace.puzzle, &trace.outcome);
        assert_eq!(Picture::of(&drawn).lines("bridge"), placed(&trace, &trace.steps));
    }
    let trace = trace("ambiguous");
    for drawn in [svg::outcome(&trace.puzzle, &trace.outcome), svg::step(&trace, "result").unwrap()] {
        let picture = Picture::of(&drawn);
        let mut sides = [picture.lines("bridge first"), picture.lines("bridge second")];
        sides.sort();
        assert_eq!(sides, [["r1c1-r1c3", "r3c1-r3c3"], ["r1c1-r3c1", "r1c3-r3c3"]]);
        assert!(picture.caption().contains("more than one solution"));
    }
}

fn hint(reveal: Reveal, fields: Value) -> String {
    let puzzle: Puzzle = serde_json::from_value(json!({"grid": ["3.2", "...", "1.."]})).unwrap();
    let mut hint = json!({"version": 1, "id": "", "look_at": [[2, 0]]});
    hint.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    svg::hint(&puzzle, &serde_json::from_value::<Hint>(hint).unwrap(), reveal)
}

#[test]
fn a_hint_gives_away_no_more_than_asked() {
    let step = json!({"id": 1, "rule": "lone", "name": "Lone neighbour", "text": "Both go left.",
        "islands": [[2, 0]], "concludes": [{"channel": [0, 0, 2, 0], "min": 2, "max": 2}]});
    let fields = json!({"status": "move", "played": [[0, 0, 2, 0, 1]], "rule": "lone", "move": [0, 0, 2, 0, 2],
        "steps": [step]});
    for reveal in [Reveal::Where, Reveal::Rule, Reveal::Move] {
        let drawn = hint(reveal, fields.clone());
        let picture = Picture::of(&drawn);
        assert_eq!(picture.islands("cited"), names(&[Cell::new(2, 0)]));
        assert_eq!(picture.lines("bridge settled"), ["r1c1-r1c3"]);
        assert_eq!(drawn.contains("Lone neighbour"), reveal != Reveal::Where);
        assert_eq!(drawn.contains("Both go left."), reveal == Reveal::Move);
        assert_eq!(picture.count("bridge new"), usize::from(reveal == Reveal::Move));
    }
}

#[test]
fn a_mistake_marks_just_the_bridges_to_take_off() {
    let fields = json!({"status": "mistake", "played": [[0, 0, 2, 0, 1], [0, 0, 0, 2, 2]], "remove": [[0, 0, 0, 2, 1]]});
    let drawn = hint(Reveal::Move, fields.clone());
    assert_eq!(Picture::of(&drawn).lines("bridge wrong"), ["r1c1-r3c1"]);
    assert_eq!(Picture::of(&drawn).lines("bridge settled"), ["r1c1-r1c3", "r1c1-r3c1"]);
    assert_eq!(Picture::of(&hint(Reveal::Where, fields)).count("wrong"), 0);
}

/// Every number and every role in a JSON value.
fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found)),
        _ if value.is_number() || *value == "folded" || *value == "silent" => found.push(value),
        _ => {}
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_trace_is_still_drawn(
        which: prop::sample::Index,
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..4_u8, Just(255)]), 1..60),
    ) {
        let mut value = serde_json::to_value(which.get(&traces())).unwrap();
        let puzzle = value["puzzle"].take();
        let mut found = Vec::new();
        leaves(&mut value, &mut found);
        for (at, number) in damage {
            let leaf = at.get_mut(&mut found);
            **leaf = if leaf.is_number() { number.into() } else { "main".into() };
        }
        value["puzzle"] = puzzle;
        let trace: Trace = serde_json::from_value(value).unwrap();
        let page = hashiwise::render::html::explanation(std::slice::from_ref(&trace), &hashiwise::Catalog::builtin());
        prop_assert!(!page.contains("NaN"));
        prop_assert!(Document::parse(&svg::step(&trace, "result").unwrap()).is_ok());
    }
}
