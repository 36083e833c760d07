//! What is worth pinning of a trace: its hard steps, and the bridges placed between them.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::compact::{move_made, spaced, statement};
use super::link::Link;
use super::step::{Bound, Step};
use crate::data::trace::Trace;

/// How many positions of a staircase share a line, as the islands of one row do.
const POSITIONS_A_LINE: u32 = 10;

impl Trace {
    /// A line per hard step, what each stretch of easy steps places, and last the verdict, method and
    /// grade. It has no step numbers, no wording and no order among easy steps, so a snapshot of it
    /// changes only when the puzzle is unlocked another way.
    ///
    /// Easy steps are those of levels 1 and 2. `r1c1-r1c3+2` is two more bridges, and each row of the
    /// board has a line. Other steps stand as in [`Trace::compact`], without their chains.
    ///
    /// ```
    /// let trace = hashiwise::Solver::new().explain(&"2.3/.../..1".parse()?);
    /// assert_eq!(trace.outline(), "easy steps\n  r1c1-r1c3+2 r1c3-r3c3+1\nunique by rules, easy\n");
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    #[must_use]
    pub fn outline(&self) -> String {
        let mut out = String::new();
        let is_refutation = self.steps.last().is_some_and(|step| step.contradiction);
        let mut placed = BTreeMap::new();
        for stretch in self.steps.chunk_by(|a, b| is_easy(a) && is_easy(b)) {
            let mut added = place(stretch, &mut placed);
            if !is_easy(&stretch[0]) {
                let _ = writeln!(out, "{}", statement(&stretch[0], self.puzzle.most_on_a_link()));
            } else if stretch.iter().any(|step| step.contradiction) {
                out.push_str("easy steps: contradiction\n");
            } else if !is_refutation {
                // A trace that proves one thing holds only the steps that its own way there needs,
                // so what they place on the side depends on the choice among easy steps.
                added.retain(|&(link, _)| self.why.is_none_or(|why| link == Link::Channel(why)));
                write_stretch(&added, &mut out);
            }
        }
        let grade = self.grade.map_or_else(String::new, |grade| format!(", {grade}"));
        let _ = writeln!(out, "{} by {}{grade}", self.outcome.verdict, self.outcome.method);
        out
    }
}

fn is_easy(step: &Step) -> bool {
    matches!(step.level, 1 | 2)
}

/// The bridges that `steps` add to `placed`, in reading order. Upper bounds are left out: which of
/// them are ever stated depends on the order of the steps.
fn place(steps: &[Step], placed: &mut BTreeMap<Link, u8>) -> Vec<(Link, u8)> {
    let mut added = BTreeMap::new();
    for &Bound { link, min, .. } in steps.iter().flat_map(|step| &step.concludes) {
        let count = placed.entry(link).or_default();
        if min > *count {
            *added.entry(link).or_default() += min - *count;
            *count = min;
        }
    }
    added.into_iter().collect()
}

fn write_stretch(added: &[(Link, u8)], out: &mut String) {
    let line_of = |link| match link {
        Link::Channel(channel) => channel.from.y,
        Link::Move([from, _]) => from / POSITIONS_A_LINE,
    };
    if !added.is_empty() {
        out.push_str("easy steps\n");
    }
    for line in added.chunk_by(|a, b| line_of(a.0) == line_of(b.0)) {
        let entries = line.iter().map(|&(link, more)| match link {
            Link::Channel(channel) => format!("{channel}+{more}"),
            Link::Move(ends) => move_made(ends),
        });
        let _ = writeln!(out, "  {}", spaced(entries));
    }
}
