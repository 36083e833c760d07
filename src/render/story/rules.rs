//! The techniques as lessons: what each says, a board where it applies, and one where it does not.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::document::{Document, Line, display};
use super::outline::Outline;
use super::steps;
use crate::catalog::{Catalog, Example, Rule};
use crate::data::trace::{Grade, Trace};
use crate::render::diagram::position;
use crate::render::options::{Ink, Options};
use crate::render::replay::entries;
use crate::render::replay::knowledge::Knowledge;
use crate::solver::Solver;

/// What the rules of each level have in common on a Hashi board.
const LEVELS: [&str; 5] = [
    "Count at one island: compare its clue with what its neighbours can take.",
    "Look at one channel, and keep all the islands in one group.",
    "Go through the ways to finish one island, strike out those that fail at a glance, and keep what the \
     rest agree on.",
    "Count over a whole region.",
    "The last resort of logic: suppose something, follow the direct rules until they fail, and conclude \
     the opposite. Nothing is guessed, since nothing is kept from the supposition.",
];

const BETWEEN: &str = "  →  ";

pub fn title(rule: &Rule) -> String {
    format!("{} ({})", rule.name(), rule.id())
}

/// The heading that a rule is listed under.
pub fn section(rule: &Rule) -> String {
    match (rule.puzzle(), rule.level()) {
        ("hashi", 0) => "Assumptions".to_owned(),
        ("hashi", level) => format!("Level {level}: {}", Grade::of_level(level)),
        (_, 0) => "Staircases, assumptions".to_owned(),
        (_, level) => format!("Staircases, level {level}: {}", Grade::of_level(level)),
    }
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
    document.heading(1, "Techniques")?;
    document.say(
        "Join the islands with horizontal and vertical bridges, at most two between a pair and none \
         crossing, so that each island has as many as its number and all form one group. These are the \
         techniques that hashiwise uses, easiest first. A puzzle's grade is the hardest level that it needs.",
    )?;
    document.say(
        "r3c5 is the island in row 3, column 5. A channel, such as r3c5-r3c9, is the water between two \
         islands that see each other. A group is a set of islands already joined by bridges. An example \
         shows the board before and after the step, with the islands that it speaks of in [brackets] and × on \
         a channel that must stay empty. Under it, Marks lists the channels known to hold at most so many, and \
         Needs the bridges that islands still lack. A near miss looks alike, but the technique does not apply.",
    )?;
    let sections = sections(catalog);
    contents(document, &sections)?;
    for rules in sections {
        document.heading(2, &section(rules[0]))?;
        let level = usize::from(rules[0].level()).checked_sub(1).filter(|_| rules[0].puzzle() == "hashi");
        if let Some(about) = level.and_then(|level| LEVELS.get(level)) {
            document.say(about)?;
        }
        rules.iter().try_for_each(|rule| tell(document, 3, catalog, rule))?;
    }
    Ok(())
}

/// One technique, under a heading of the given depth.
pub fn tell(document: &mut dyn Document, depth: usize, catalog: &Catalog, rule: &Rule) -> fmt::Result {
    document.heading(depth, &title(rule))?;
    if depth == 1 {
        document.say(&format!("{}.", section(rule)))?;
    }
    document.say(rule.description())?;
    if !rule.enabled() {
        document.say("This rule is switched off.")?;
    }
    if let Some(example) = rule.example() {
        document.paragraph(Ink::Good, "Example.", &example.note)?;
        match Solver::new().rules(catalog.clone()).demonstrate(rule.id()) {
            Some((trace, index)) => demonstrate(document, rule, &trace, index)?,
            None => draw_example(document, example)?,
        }
    }
    if let Some(miss) = rule.near_miss() {
        document.paragraph(Ink::Doubt, "Near miss.", &miss.note)?;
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
    let mut before = Knowledge::new(&trace.puzzle, &trace.played, &trace.marks);
    before.apply(&trace.steps[..index]);
    let shown = if step.chain.is_empty() { std::slice::from_ref(step) } else { &step.chain };
    let mut after = before.clone();
    let fresh = after.apply(shown);
    let use_of_rule = shown.iter().find(|step| step.rule == rule.id()).or(shown.last()).unwrap_or(step);
    after.pin_closures(use_of_rule);

    let draw_before = |options| position::highlighted(&before, Some(use_of_rule), &BTreeMap::new(), options);
    let looks = |knowledge: &Knowledge| position::plain(knowledge, Options::default()).to_string();
    if looks(&before) == looks(&after) {
        document.figure(&draw_before(options))?;
    } else if step.chain.is_empty() {
        let pair = |options| [draw_before(options), position::highlighted(&after, None, &fresh, options)];
        document.figure(&side_by_side(pair, options))?;
    } else {
        document.say("The position, and where the supposition would lead:")?;
        let pair = |options| {
            [
                position::plain(&before, options),
                position::highlighted(&after, Some(use_of_rule), &fresh, options),
            ]
        };
        document.figure(&side_by_side(pair, options))?;
    }
    if step.chain.is_empty() {
        return document.say(&step.text);
    }
    document.step("", entries::title(step))?;
    // The steps before this one are not told, so none is named.
    steps::write_chain(document, &Outline::new(&trace.puzzle, &[], true), step)?;
    document.line(Line::Body, &step.text)
}

/// Two drawings with an arrow between them, or one above the other where the page is too narrow.
fn side_by_side<D: Display>(draw: impl Fn(Options) -> [D; 2], options: Options) -> impl Display {
    let [left, right] = draw(options).map(|drawing| drawing.to_string());
    // Colour codes take no room, so the widths come from a drawing without them.
    let [left_widths, right_widths] = draw(Options { colour: false, ..options })
        .map(|drawing| drawing.to_string().lines().map(|line| line.chars().count()).collect::<Vec<_>>());
    display(move |f| {
        let left_width = left_widths.iter().copied().max().unwrap_or(0);
        let right_width = right_widths.iter().copied().max().unwrap_or(0);
        let gap = BETWEEN.chars().count() + 2;
        if left_width + gap + right_width > options.width.min(200) {
            return write!(f, "{left}\n{:>1$}\n\n{right}", "↓", left_width.min(80) / 2 + 1);
        }
        let mut left_lines = left.lines();
        let mut right_lines = right.lines();
        let arrow_row = left_widths.len().min(right_widths.len()) / 2;
        for row in 0..left_widths.len().max(right_widths.len()) {
            let left = left_lines.next().unwrap_or_default();
            let right = right_lines.next().unwrap_or_default();
            let padding = left_width - left_widths.get(row).copied().unwrap_or(0);
            let arrow = if row == arrow_row { BETWEEN } else { "" };
            writeln!(f, "{}", format!("{left}{:padding$}{arrow:^gap$}{right}", "").trim_end())?;
        }
        Ok(())
    })
}
