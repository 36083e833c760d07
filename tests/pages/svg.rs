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
pub struct Picture<'a>(Document<'a>);

fn has(node: &Node, classes: &str) -> bool {
    let own: Vec<_> = node.attribute("class").unwrap_or_default().split(' ').collect();
    classes.split(' ').all(|class| own.contains(&class))
}

impl<'a> Picture<'a> {
    pub fn of(svg: &'a str) -> Self {
        Self(Document::parse(svg).unwrap())
    }

    fn all(&self, classes: &str) -> Vec<Node<'_, 'a>> {
        let board = self.0.descendants().find(|node| node.has_tag_name("g")).unwrap();
        board.descendants().filter(|node| has(node, classes)).collect()
    }

    pub fn count(&self, classes: &str) -> usize {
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

    /// Each label of a class after its island, such as `r1c1 2`.
    pub fn beside_islands(&self, class: &str) -> Vec<String> {
        sorted(self.all(class).iter().map(|label| {
            let island = self.name_at(label.attribute("x").unwrap(), label.attribute("y").unwrap());
            format!("{island} {}", label.text().unwrap())
        }))
    }

    fn needs(&self) -> Vec<String> {
        self.beside_islands("need-text")
    }

    /// The markup of each panel.
    pub fn panels(&self) -> Vec<&'a str> {
        let panels = self.0.root_element().descendants().skip(1).filter(|node| node.has_tag_name("svg"));
        panels.map(|panel| &self.0.input_text()[panel.range()]).collect()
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

/// The stored traces have no arguments, so they are drawn from what their steps cite and conclude.
#[test]
fn a_step_with_no_argument_shows_its_conclusions_its_islands_and_its_words() {
    for trace in traces() {
        for (number, step) in numbered(&trace) {
            let drawn = svg::step(&trace, number).unwrap();
            let picture = Picture::of(&drawn);
            let place = format!("{} {number}", trace.outcome.id);
            assert!(picture.caption().contains(&step.text), "{place}");
            let start = trace.steps.iter().position(|other| other.id == step.id).unwrap();
            let added =
                placed(&trace, &trace.steps[..=start]).len() - placed(&trace, &trace.steps[..start]).len();
            assert_eq!(picture.count("bridge new"), added, "{place}");
            let closed = step.concludes.iter().filter(|bound| bound.max == 0).count();
            assert_eq!(picture.count("cross new"), closed, "{place}");
            if step.chain.is_empty() {
                let positions = step.positions.iter().flatten().map(u32::to_string);
                let cited: BTreeSet<_> =
                    positions.chain(names(step.islands.as_deref().unwrap_or(&[]))).collect();
                assert_eq!(&picture.islands("cited") | &picture.islands("failing"), cited, "{place}");
                assert_eq!(
                    picture.count("region"),
                    usize::from(step.region.len() + step.part.len() > 0),
                    "{place}"
                );
                assert_eq!(picture.count("supposed"), 0, "{place}");
            }
        }
    }
}

#[test]
fn a_what_if_plays_out_in_supposed_marks_and_its_links_have_two_names() {
    let trace = trace("what-if");
    let (number, what_if) = numbered(&trace).find(|(_, step)| !step.chain.is_empty()).unwrap();
    let links = what_if.chain.iter().filter(|step| step.role == Role::Main).skip(1);
    for ((link, letter), step) in (1..).zip('a'..).zip(links) {
        let drawn = svg::step(&trace, format!("{number}.{link}")).unwrap();
        assert_eq!(drawn, svg::step(&trace, format!("{number}{letter}")).unwrap());
        let picture = Picture::of(&drawn);
        assert_eq!((picture.count("new"), picture.count("supposition")), (0, 1));
        assert!(picture.count("supposed") > 0 && picture.caption().contains(&step.text));
    }
}

/// A hard step on a board where r1c1 has a bridge right, with this argument after its move.
fn argued(statements: Value) -> String {
    let send = json!({"from": [0, 0], "to": [0, 2], "had": 0, "amount": "at-least", "more": 1});
    let mut argument = vec![json!({"says": "move", "sends": [send]})];
    argument.extend(statements.as_array().unwrap().clone());
    let step = json!({"id": 1, "rule": "any", "level": 3, "argument": argument,
        "concludes": [{"channel": [0, 0, 0, 2], "min": 1, "max": 2}]});
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "steps": [step],
        "puzzle": {"grid": ["2.2.1", ".....", "2.3.2"]}, "played": [[0, 0, 2, 0, 1]], "marks": [[0, 2, 2, 2, 1], [4, 0, 4, 2, 0]]});
    svg::step(&serde_json::from_value(trace).unwrap(), 1).unwrap()
}

#[test]
fn each_case_has_a_panel_with_its_own_bridges() {
    let way = |to: [u8; 2]| json!({"from": [2, 0], "to": to, "room": 1});
    let case = |to: [u8; 2]| json!({"says": "case", "sends": [{"from": [2, 0], "to": to, "had": 0, "amount": "exactly", "more": 1}]});
    let choice = json!({"says": "choice", "island": [2, 0], "needs": 1, "ways": [way([4, 0]), way([2, 2])]});
    let drawn = argued(json!([choice, case([4, 0]), case([2, 2])]));
    let picture = Picture::of(&drawn);
    let supposed: Vec<_> =
        picture.panels().iter().map(|panel| panel.matches("bridge supposed").count()).collect();
    assert_eq!(supposed, [0, 1, 1, 0]);
    assert_eq!(picture.lines("bridge supposed"), ["r1c3-r1c5", "r1c3-r3c3"]);
    assert_eq!(picture.lines("possible"), ["r1c3-r1c5", "r1c3-r3c3"]);
    assert_eq!(picture.needs(), ["r1c3 1"]);
}

#[test]
fn a_picture_shows_the_limits_that_its_argument_counts_on_and_no_others() {
    let ways = json!([{"from": [0, 2], "to": [0, 0], "room": 1}, {"from": [0, 2], "to": [2, 2], "room": 1, "marked": true}]);
    let drawn = argued(json!([{"says": "count", "island": [0, 2], "needs": 2, "ways": ways, "sends": []}]));
    let picture = Picture::of(&drawn);
    assert_eq!((picture.texts("limit-text"), picture.count("cross")), (vec!["≤1".into()], 0));
    assert_eq!(picture.lines("possible"), ["r1c1-r3c1", "r3c1-r3c3"]);
    assert_eq!(picture.count("node"), 8, "two panels leave out the last column");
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
        assert_eq!(picture.texts("limit-text"), ["≤1"]);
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
    assert_eq!(Picture::of(&svg::step(&marked, "start").unwrap()).lines("trail"), ["r1c1-r3c1"]);
}

#[test]
fn a_refutation_is_drawn_without_the_other_mistakes() {
    let (puzzle, hint) = square_hint();
    let steps = json!([{"id": 1, "rule": "given", "role": "silent", "concludes": [{"channel": [0, 2, 2, 2], "min": 0, "max": 0}]},
        {"id": 2, "rule": "fails", "islands": [[2, 2]], "contradiction": true}]);
    let hint =
        edited(&hint, json!({"mistakes": [{"channel": [0, 2, 2, 2], "is_mark": true, "steps": steps}]}));
    let drawn = svg::hint(&puzzle, &hint, Reveal::Move);
    let [advice, refutation] = Picture::of(&drawn).panels()[..] else { panic!("{drawn}") };
    assert!(advice.contains("bridge wrong") && refutation.contains("cross supposed"));
    assert_eq!(refutation.matches("\"bridge ").count(), 1);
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
    let step = json!({"id": 1, "rule": "both", "concludes": [
        {"channel": [0, 1, 2, 1], "min": 1, "max": 2}, {"channel": [1, 0, 1, 2], "min": 0, "max": 0}]});
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "steps": [step],
        "puzzle": {"grid": [".1.1", "1.1.", ".1.."]}});
    let drawn = svg::step(&serde_json::from_value(trace).unwrap(), 1).unwrap();
    let picture = Picture::of(&drawn);
    let number = |node: Node, key| node.attribute(key).unwrap().parse::<f64>().unwrap();
    let cross = number(picture.all("clearing")[0], "y") + 6.0;
    assert!((cross - number(picture.all("node")[1], "cy")).abs() > 12.0);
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
        error(&format!("{number}z")).contains(&format!("expected {number}, {number}-if, or {number}.1 to"))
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
        assert_eq!(picture.lines("bridge settled"), vec!["r1c1-r1c3"; picture.panels().len()]);
        assert_eq!(drawn.contains("Lone neighbour"), reveal != Reveal::Where);
        assert_eq!(drawn.contains("Both go left."), reveal == Reveal::Move);
        assert_eq!(picture.count("bridge new"), if reveal == Reveal::Move { 2 } else { 0 });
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
