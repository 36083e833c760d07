//! What can be told of the pages without a browser. `.ci/pages` drives them in one.

use std::collections::BTreeSet;

use hashiwise::render::html;
use hashiwise::{Catalog, Error, Puzzle, Rating, Trace};
use serde_json::json;

use crate::{HOSTILE, numbered, trace, traces};

/// What stands between each `before` and the next `after`.
fn between<'a>(page: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    page.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

fn explain(traces: &[Trace]) -> String {
    html::explanation(traces, &Catalog::builtin())
}

fn report_page(entries: &[Result<Rating, Error>]) -> String {
    let rows: Vec<_> = entries.iter().cloned().map(html::ReportRow::new).collect();
    html::Report::new(&rows, &Catalog::builtin()).page()
}

fn rating(id: &str, verdict: &str, method: &str, grade: Option<&str>, score: f64) -> Result<Rating, Error> {
    let rating = json!({"version": 1, "id": id, "verdict": verdict, "method": method, "guesses": 0, "grade": grade,
        "score": score, "rules": {"own-rule": 2}, "what_ifs": 0, "longest_chain": 0});
    Ok(serde_json::from_value(rating).unwrap())
}

#[test]
fn every_link_has_one_target_and_nothing_is_fetched() {
    let page = explain(&traces());
    let ids = between(&page, " id=\"", "\"");
    let distinct: BTreeSet<_> = ids.iter().copied().collect();
    assert_eq!(ids.len(), distinct.len());
    let links = between(&page, "<a ", ">").into_iter().flat_map(|link| between(link, "href=\"#", "\""));
    let targets: Vec<_> = links.chain(between(&page, "popovertarget=\"", "\"")).collect();
    assert!(targets.len() > 100 && targets.iter().all(|target| distinct.contains(target)));
    assert!(between(&page, "href=\"", "\"").iter().all(|to| to.starts_with('#') || to.starts_with("data:")));
    assert!(["src=", "url(", "@import", "\nimport "].iter().all(|fetch| !page.contains(fetch)));
}

#[test]
fn the_texts_and_the_marks_count_the_same_frames() {
    for trace in traces() {
        let page = explain(std::slice::from_ref(&trace));
        let numbers =
            |key| between(&page, key, "\"").into_iter().map(|number| number.parse::<usize>().unwrap());
        let frames = numbers(" data-frame=\"").count();
        assert!(numbers(" data-frame=\"").eq(0..frames));
        assert_eq!(numbers(" data-from=\"").chain(numbers(" data-until=\"")).max(), Some(frames - 1));
        assert_eq!(page.matches("<li class=\"step").count(), numbered(&trace).count() + 2);
    }
}

/// A row of islands, and a step per bridge.
fn chain_of(islands: usize) -> Trace {
    let bound = |x: usize| json!([{"channel": [2 * x, 0, 2 * x + 2, 0], "min": 1, "max": 1}]);
    let steps: Vec<_> = (0..islands - 1)
        .map(|x| json!({"id": x + 1, "rule": "next", "islands": [[2 * x, 0]], "uses": [x], "concludes": bound(x)}))
        .collect();
    let puzzle = json!({"grid": [format!("1.{}1", "2.".repeat(islands - 2))]});
    let trace =
        json!({"version": 1, "verdict": "unique", "method": "rules", "puzzle": puzzle, "steps": steps});
    serde_json::from_value(trace).unwrap()
}

#[test]
fn a_page_grows_with_the_steps_not_with_steps_times_board() {
    let [small, large] = [300, 3000].map(|islands| explain(&[chain_of(islands)]).len());
    assert!(large < small * 11, "{small} and {large} bytes");
}

#[test]
fn names_and_wording_stay_text() {
    let mut trace = trace("what-if");
    trace.puzzle = trace.puzzle.named(HOSTILE);
    for step in &mut trace.steps {
        (step.rule, step.name, step.text) = (HOSTILE.into(), HOSTILE.into(), HOSTILE.into());
        step.chain.iter_mut().for_each(|step| step.text = HOSTILE.into());
    }
    let mut rating = rating(HOSTILE, "unique", "rules", Some("easy"), 1.0);
    rating.iter_mut().for_each(|rating| rating.rules = [(HOSTILE.into(), 1)].into());
    let report = report_page(&[rating, Err("1<b>1".parse::<Puzzle>().unwrap_err())]);
    for page in [explain(&[trace.clone(), trace]), report] {
        assert_eq!(page.matches("</script>").count(), page.matches("<script ").count());
        assert!(!page.contains("<b>") && page.contains("&#60;/script&#62;&#60;b&#62;&#34;&#38;"));
    }
}

#[test]
fn the_report_keeps_faulty_puzzles_apart_from_hard_ones() {
    let entries = [
        rating("a", "unique", "rules", Some("easy"), 1.0),
        rating("b", "unique", "rules", Some("easy"), 1.1),
        rating("c", "unique", "what-if", Some("master"), 9.0),
        rating("d", "unique", "search", None, 50.0),
        rating("e", "multiple", "search", None, 50.0),
    ];
    let page = report_page(&entries);
    assert_eq!(between(&page, "<strong>", "<"), ["2", "1", "1", "1"]);
    assert_eq!(
        between(&page, "<tr data-standing=\"", "\""),
        ["rules", "rules", "what-if", "search", "multiple"]
    );
    let bars = between(&page, "role=\"listitem\" aria-label=\"", "\"");
    assert_eq!(bars[0], "Level 1, easy: 2 (40%) · 40% so far");
    assert_eq!(
        bars[4..],
        [
            "Level 5, master: 1 (20%) · 60% so far",
            "Guessing: 1 (20%) · 80% so far",
            "own-rule: 10 in 5 puzzles"
        ]
    );
    assert_eq!(between(&page, "\"><title>", "<"), ["1 to 1.5: 2 easy", "9 to 9.5: 1 master"]);
}

#[test]
fn empty_pages_say_so() {
    assert!(explain(&[]).contains("No puzzles to explain"));
    let report = report_page(&[]);
    assert!(report.contains("Report on 0 puzzles") && !report.contains("NaN"));
}

#[test]
fn a_booklet_keeps_its_answers_for_the_back() {
    let traces = [trace("what-if"), trace("ambiguous")];
    let page = html::Booklet::new(&traces).page();
    let (front, back) = page.split_once("<h2>Answers</h2>").unwrap();
    let (front, _) = front.split_once("<h2>Hints</h2>").unwrap();
    let bridges = traces.iter().flat_map(|trace| trace.outcome.bridges.iter().flatten());
    assert_eq!(front.matches("class=\"bridge").count(), 0);
    assert_eq!(
        back.matches("class=\"bridge").count(),
        bridges.map(|bridge| usize::from(bridge.count)).sum::<usize>()
    );
    for part in [front, back] {
        assert_eq!(between(part, "</b> <span>", "<"), ["master", "several solutions"]);
    }
}
