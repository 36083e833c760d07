//! A trace in a line per step, with no prose, for snapshot tests.

use std::fmt::Write;

use super::{Bound, Link, Step, Trace};

impl Trace {
    /// A line per step, then one with the verdict and the method. The form is stable, and free of
    /// wording, so a snapshot of it changes only when the reasoning does.
    ///
    /// A line has the step's id and rule, the islands or positions that it cites in brackets, its
    /// conclusions after a colon, and the steps that it uses after `<-`. Chains are indented.
    ///
    /// ```
    /// let trace = hashiwise::Solver::new().explain(&"2.2".parse()?);
    /// assert_eq!(trace.compact(), "1 only-neighbour [r1c1]: r1c1-r1c3=2\nunique by rules\n");
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    #[must_use]
    pub fn compact(&self) -> String {
        let most = self.puzzle.most_on_a_link();
        let mut out = String::new();
        for step in &self.steps {
            let _ = writeln!(out, "{}", line(step, most));
            step.chain.iter().for_each(|link| _ = writeln!(out, "  {}", line(link, most)));
        }
        let _ = writeln!(out, "{} by {}", self.outcome.verdict, self.outcome.method);
        out
    }

    /// A line per step with its id, its technique and its words, and a second with its brief words if it
    /// has any. A snapshot of it changes with any word. Chains are indented.
    #[must_use]
    pub fn wording(&self) -> String {
        let mut out = String::new();
        for step in &self.steps {
            let chain = step.chain.iter().map(|link| ("  ", link));
            for (indent, step) in std::iter::once(("", step)).chain(chain) {
                let _ = writeln!(out, "{indent}{} {}: {}", step.id, step.name, step.text);
                if !step.brief.is_empty() {
                    let _ = writeln!(out, "{indent}{} ({})", step.id, step.brief);
                }
            }
        }
        out
    }
}

pub(crate) fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn line(step: &Step, most: u8) -> String {
    let uses = if step.uses.is_empty() { String::new() } else { format!(" <- {}", spaced(&step.uses)) };
    format!("{} {}{uses}", step.id, statement(step, most))
}

/// A step's rule, what it cites of the puzzle and what it concludes: all that needs no step numbers.
pub(super) fn statement(step: &Step, most: u8) -> String {
    let cited = spaced(step.islands.iter().flatten()) + &spaced(step.positions.iter().flatten());
    let cited = if cited.is_empty() { cited } else { format!(" [{cited}]") };
    let concluded = match step.contradiction {
        true => "contradiction".to_owned(),
        false => spaced(step.concludes.iter().map(|bound| conclusion(bound, most))),
    };
    format!("{}{cited}: {concluded}", step.rule)
}

pub(super) fn move_made([from, to]: [u32; 2]) -> String {
    format!("{from}->{to}")
}

fn conclusion(&Bound { link, min, max }: &Bound, most: u8) -> String {
    let link = match link {
        Link::Channel(channel) => channel.to_string(),
        Link::Move(ends) => move_made(ends),
    };
    match (min > 0, max < most) {
        _ if min == max => format!("{link}={min}"),
        (true, true) => format!("{link}={min}..{max}"),
        (true, false) => format!("{link}>={min}"),
        (false, _) => format!("{link}<={max}"),
    }
}
