//! How much of a hint is given away.

use crate::Hint;

/// How much of a hint to show. Each stage includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Only where to look.
    Where,
    /// Also the technique.
    Rule,
    /// Also the move and its reason.
    #[default]
    Move,
}

impl Reveal {
    /// A copy of `hint` without what this stage withholds.
    pub fn of(self, hint: &Hint) -> Hint {
        let mut shown = hint.clone();
        if self < Self::Move {
            if !hint.remove.is_empty() {
                // Both ends of a wrong bridge would name it.
                shown.look_at = hint.remove.iter().map(|wrong| wrong.channel.from).collect();
                shown.look_at.dedup();
            }
            (shown.next, shown.remove, shown.steps) = (None, Vec::new(), Vec::new());
        }
        if self < Self::Rule {
            shown.rule = None;
        }
        shown
    }
}
