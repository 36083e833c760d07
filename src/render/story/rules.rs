//! The techniques as lessons: what each says, a board where it applies, and one where it does not.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::position::Position;
use super::{Line, Page, display, steps};
use crate::render::text::Options;
use crate::render::text::style::Ink;
use crate::{Catalog, Grade, Rule, Solver, Trace};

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
pub fn tell_all<P: Page>(
    page: &mut P,
    catalog: &Catalog,
    contents: impl FnOnce(&mut P, &[Vec<&Rule>]) -> fmt::Result,
) -> fmt::Result {
    page.heading(1, "Techniques")?;
    page.say(
        "Join the islands with horizontal and vertical bridges, at most two between a pair and none \
         crossing, so that each island has as many as its number and all form one group. These are the \
         techniques that hashiwise uses, easiest first. A puzzle's grade is the hardest level that it needs.",
    )?;
    page.say(
        "r3c5 is the island in row 3, column 5. A channel, such as r3c5-r3c9, is the water between two \
         islands that see each other. A group is a set of islands already joined by bridges. An example \
         shows the board before and after the step, with the islands that it speaks of in [brackets] and × on \
         a channel that must stay empty. A near miss looks alike, but the technique does not apply.",
    )?;
    let sections = sections(catalog);
    contents(page, &sections)?;
    for rules in sections {
        page.heading(2, &section(rules[0]))?;
        let level = usize::from(rules[0].level()).checked_sub(1).filter(|_| rules[0].puzzle() == "hashi");
        if let Some(about) = level.and_then(|level| LEVELS.get(level)) {
            page.say(about)?;
        }
        rules.iter().try_for_each(|rule| tell(page, 3, catalog, rule))?;
    }
    Ok(())
}

/// One technique, under a heading of the given depth.
pub fn tell(page: &mut dyn Page, depth: usize, catalog: &Catalog, rule: &Rule) -> fmt::Result {
    page.heading(depth, &title(rule))?;
    if depth == 1 {
        page.say(&format!("{}.", section(rule)))?;
    }
    page.say(rule.description())?;
    if !rule.enabled() {
        page.say("This rule is switched off.")?;
    }
    if let Some(example) = rule.example() {
        page.paragraph(Ink::Good, "Example.", &example.note)?;
        match Solver::new().rules(catalog.clone()).demonstrate(rule.id()) {
            Some((trace, index)) => demonstrate(page, rule, &trace, index)?,
            None => page.figure(&Position::new(&example.puzzle, &example.played).plain(page.options()))?,
        }
    }
    if let Some(miss) = rule.near_miss() {
        page.paragraph(Ink::Doubt, "Near miss.", &miss.note)?;
        page.figure(&Position::new(&miss.puzzle, &miss.played).plain(page.options()))?;
    }
    Ok(())
}

fn demonstrate(page: &mut dyn Page, rule: &Rule, trace: &Trace, index: usize) -> fmt::Result {
    let Some(step) = trace.steps.get(index) else { return Ok(()) };
    let mut before = Position::new(&trace.puzzle, &trace.played);
    before.apply(&trace.steps[..index]);
    let shown = if step.chain.is_empty() { std::slice::from_ref(step) } else { &step.chain };
    let mut after = before.clone();
    let fresh = after.apply(shown);
    let key = shown.iter().find(|step| step.rule == rule.id()).or(shown.last()).unwrap_or(step);
    after.cross_out(key);

    let (focus, none) = (std::slice::from_ref(key), BTreeMap::new());
    let looks = |position: &Position| position.plain(Options::default()).to_string();
    if looks(&before) == looks(&after) {
        page.figure(&before.draw(focus, &none, page.options()))?;
    } else if step.chain.is_empty() {
        let pair = |options| [before.draw(focus, &none, options), after.draw(&[], &fresh, options)];
        page.figure(&side_by_side(pair, page.options()))?;
    } else {
        page.say("The position, and where the supposition would lead:")?;
        let pair = |options| [before.plain(options), after.draw(focus, &fresh, options)];
        page.figure(&side_by_side(pair, page.options()))?;
    }
    if step.chain.is_empty() {
        return page.say(&step.text);
    }
    page.step("", steps::title(step))?;
    steps::chain(page, step)?;
    page.line(Line::Body, &step.text)
}

/// Two drawings with an arrow between them, or one above the other where the page is too narrow.
fn side_by_side<D: Display>(draw: impl Fn(Options) -> [D; 2], options: Options) -> impl Display {
    let [left, right] = draw(options).map(|drawing| drawing.to_string());
    // Colour codes take no room, so the widths come from a drawing without them.
    let widths = draw(Options { colour: false, ..options })
        .map(|drawing| drawing.to_string().lines().map(|line| line.chars().count()).collect::<Vec<_>>());
    display(move |f| {
        let [left_width, right_width] =
            widths.each_ref().map(|lines| lines.iter().copied().max().unwrap_or(0));
        let gap = BETWEEN.chars().count() + 2;
        if left_width + gap + right_width > options.width.min(200) || widths[0].len() != widths[1].len() {
            return write!(f, "{left}\n{:>1$}\n\n{right}", "↓", left_width.min(80) / 2 + 1);
        }
        for (row, (left, right)) in left.lines().zip(right.lines()).enumerate() {
            let padding = left_width - widths[0][row];
            let arrow = if row == widths[0].len() / 2 { BETWEEN } else { "" };
            writeln!(f, "{}", format!("{left}{:padding$}{arrow:^gap$}{right}", "").trim_end())?;
        }
        Ok(())
    })
}
