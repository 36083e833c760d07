//! The techniques as lessons: what each says, a board where it applies, and one where it does not.

use std::collections::BTreeMap;
use std::fmt;

use super::document::Document;
use super::reason;
use crate::catalog::{Catalog, Example, Rule, Words};
use crate::data::trace::{Grade, Trace};
use crate::render::columns;
use crate::render::diagram::position;
use crate::render::options::{Ink, Options};
use crate::render::replay::{Knowledge, name};
use crate::solver::Solver;

/// What the rules of each level have in common on a Hashi board.
const LEVELS: [&str; 5] =
    ["rules.level-1", "rules.level-2", "rules.level-3", "rules.level-4", "rules.level-5"];

const GUTTER: &str = "       ";
const GUTTER_WITH_ARROW: &str = "   →   ";

pub fn title(rule: &Rule, words: Words) -> String {
    words.term("rules.title", &[("name", rule.name().into()), ("id", rule.id().into())])
}

/// The heading that a rule is listed under.
pub fn section(rule: &Rule, words: Words) -> String {
    let key = match (rule.puzzle(), rule.level()) {
        ("hashi", 0) => "rules.assumptions",
        ("hashi", _) => "rules.level",
        (_, 0) => "rules.staircase-assumptions",
        _ => "rules.staircase-level",
    };
    words.term(key, &[("level", rule.level().into()), ("grade", Grade::of_level(rule.level()).into())])
}

/// The same as a sentence.
pub fn section_sentence(rule: &Rule, words: Words) -> String {
    words.say("rules.section", &[("section", section(rule, words).into())])
}

/// The rules by section: easiest first, with the assumptions, which are no techniques, last.
pub fn sections(catalog: &Catalog) -> Vec<Vec<&Rule>> {
    let key = |rule: &Rule| (rule.puzzle() != "hashi", rule.level() == 0, rule.level());
    let mut rules: Vec<&Rule> = catalog.rules().collect();
    rules.sort_by_key(|rule| key(rule));
    rules.chunk_by(|a, b| key(a) == key(b)).map(<[_]>::to_vec).collect()
}

/// Every technique. `contents` writes the links to the rules of a section.
pub fn tell_all<P: Document>(
    document: &mut P,
    catalog: &Catalog,
    contents: impl FnOnce(&mut P, &[Vec<&Rule>]) -> fmt::Result,
) -> fmt::Result {
    let words = document.words();
    document.heading(1, &words.term("rules.heading", &[]))?;
    for key in ["rules.laws", "rules.order", "rules.terms", "rules.key"] {
        document.phrase(key, &[])?;
    }
    let sections = sections(catalog);
    contents(document, &sections)?;
    for rules in sections {
        document.heading(2, &section(rules[0], words))?;
        let level = usize::from(rules[0].level()).checked_sub(1).filter(|_| rules[0].puzzle() == "hashi");
        if let Some(about) = level.and_then(|level| LEVELS.get(level)) {
            document.phrase(about, &[])?;
        }
        rules.iter().try_for_each(|rule| tell(document, 3, catalog, rule))?;
    }
    Ok(())
}

/// One technique, under a heading of the given depth.
pub fn tell(document: &mut dyn Document, depth: usize, catalog: &Catalog, rule: &Rule) -> fmt::Result {
    let words = document.words();
    document.heading(depth, &title(rule, words))?;
    if depth == 1 {
        document.say(&section_sentence(rule, words))?;
    }
    document.say(rule.description())?;
    if !rule.enabled() {
        document.phrase("rules.off", &[])?;
    }
    if let Some(example) = rule.example() {
        document.paragraph(Ink::Good, &words.say("rules.example.lead", &[]), &example.note)?;
        match Solver::new().rules(catalog.clone()).demonstrate(rule.id()) {
            Some((trace, index)) => demonstrate(document, rule, &trace, index)?,
            None => draw_example(document, example)?,
        }
    }
    if let Some(miss) = rule.near_miss() {
        document.paragraph(Ink::Doubt, &words.say("rules.near-miss.lead", &[]), &miss.note)?;
        draw_example(document, miss)?;
    }
    Ok(())
}

fn draw_example(document: &mut dyn Document, example: &Example) -> fmt::Result {
    let knowledge = Knowledge::new(&example.puzzle, &example.played, &[]);
    document.figure(&position::plain(&knowledge, document.options()))
}

fn demonstrate(document: &mut dyn Document, rule: &Rule, trace: &Trace, index: usize) -> fmt::Result {
    let Some(step) = trace.steps.get(index) else { return Ok(()) };
    let options = document.options();
    let before = Knowledge::at_start(trace).after(&trace.steps[..index]);
    let shown = if step.chain.is_empty() { std::slice::from_ref(step) } else { &step.chain };
    let mut after = before.clone();
    let fresh = after.apply(shown);
    let use_of_rule = shown.iter().find(|step| step.rule == rule.id()).or(shown.last()).unwrap_or(step);
    after.pin_closures(use_of_rule);

    let lettered = step.lettered();
    let draw = |knowledge, focus, fresh| {
        position::highlighted(knowledge, focus, fresh, &lettered, options).to_string()
    };
    let looks = |knowledge: &Knowledge| position::plain(knowledge, Options::default()).to_string();
    let unchanged = &BTreeMap::new();
    let focus = Some(use_of_rule);
    let figure = if looks(&before) == looks(&after) {
        draw(&before, focus, unchanged)
    } else if step.chain.is_empty() {
        before_and_after(&draw(&before, focus, unchanged), &draw(&after, None, &fresh), options)
    } else {
        document.phrase("rules.supposition", &[])?;
        before_and_after(&draw(&before, None, unchanged), &draw(&after, focus, &fresh), options)
    };
    document.figure(&figure)?;
    document.step("", name(step))?;
    document.lines(&reason::lines(step, true))
}

/// Two drawings with an arrow between them, or one above the other where the page is too narrow.
fn before_and_after(before: &str, after: &str, options: Options) -> String {
    let left_width = columns::block_width(before);
    if left_width + GUTTER.len() + columns::block_width(after) > options.width.min(200) {
        return format!("{before}\n{:>1$}\n\n{after}", "↓", left_width.min(80) / 2 + 1);
    }
    let arrow_row = before.lines().count().min(after.lines().count()) / 2;
    columns::side_by_side(before, |row| if row == arrow_row { GUTTER_WITH_ARROW } else { GUTTER }, after)
}
