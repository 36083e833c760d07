//! How one puzzle fares differently in two runs.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::parting::Parting;
use super::results::{Closeness, Results};
use crate::data::trace::{Grade, Method, Verdict};

/// Which runs hold a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// Both do.
    Changed,
    /// Only the new one does.
    Added,
    /// Only the old one does.
    Lost,
}

/// What differs for one puzzle. A pair is the old value and the new, and is `None` if they agree.
///
/// Within a pair, `None` is a run that lacks the puzzle, could not read it, or gives it no grade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The puzzle's name.
    pub id: String,
    /// Which runs hold it.
    pub presence: Presence,
    /// The verdicts.
    pub verdict: Option<[Option<Verdict>; 2]>,
    /// The least logic that suffices, whatever the steps of a trace take.
    pub method: Option<[Option<Method>; 2]>,
    /// The grades.
    pub grade: Option<[Option<Grade>; 2]>,
    /// Whether the id names another puzzle than it did. Its chains are then not compared.
    pub is_other_puzzle: bool,
    /// Where the outlines part.
    pub outline: Option<Parting>,
    /// Where the steps part.
    pub steps: Option<Parting>,
    /// Where the words part.
    pub text: Option<Parting>,
}

fn changed<T: PartialEq>(old: T, new: T) -> Option<[T; 2]> {
    (old != new).then_some([old, new])
}

fn changed_method(old: &Results, new: &Results) -> Option<[Option<Method>; 2]> {
    let may_agree = |one: &Results, other: &Results| one.may_need_less && other.method == Some(Method::Rules);
    changed(old.method, new.method).filter(|_| !may_agree(old, new) && !may_agree(new, old))
}

impl Difference {
    pub(super) fn added(new: &Results, closeness: Closeness) -> Self {
        Self::of(Presence::Added, &Results::none_for(new.identity.clone()), new, closeness)
    }

    pub(super) fn lost(old: &Results, closeness: Closeness) -> Self {
        Self::of(Presence::Lost, old, &Results::none_for(old.identity.clone()), closeness)
    }

    pub(super) fn between(old: &Results, new: &Results, closeness: Closeness) -> Option<Self> {
        let difference = Self::of(Presence::Changed, old, new, closeness);
        difference.aspects().next().is_some().then_some(difference)
    }

    fn of(presence: Presence, old: &Results, new: &Results, closeness: Closeness) -> Self {
        let compares = |aspect| aspect <= closeness && old.holds(aspect) && new.holds(aspect);
        let is_other_puzzle =
            compares(Closeness::Outline) && old.identity.has_other_board_than(&new.identity);
        let parting = |aspect, old: &Option<String>, new: &Option<String>| {
            let (old, new) =
                old.as_ref().zip(new.as_ref()).filter(|_| compares(aspect) && !is_other_puzzle)?;
            Parting::of(old, new)
        };
        Self {
            id: if new.identity.id.is_empty() { &old.identity.id } else { &new.identity.id }.clone(),
            presence,
            verdict: changed(old.verdict, new.verdict),
            method: changed_method(old, new).filter(|_| compares(Closeness::Method)),
            grade: changed(old.grade, new.grade).filter(|_| compares(Closeness::Grade)),
            is_other_puzzle,
            outline: parting(Closeness::Outline, &old.outline, &new.outline),
            steps: parting(Closeness::Steps, &old.steps, &new.steps),
            text: parting(Closeness::Text, &old.text, &new.text),
        }
    }

    /// The respects in which the two runs differ, the coarsest first.
    pub fn aspects(&self) -> impl Iterator<Item = Closeness> + use<> {
        let all = [
            (Closeness::Verdict, self.verdict.is_some()),
            (Closeness::Method, self.method.is_some()),
            (Closeness::Grade, self.grade.is_some()),
            (Closeness::Outline, self.outline.is_some() || self.is_other_puzzle),
            (Closeness::Steps, self.steps.is_some()),
            (Closeness::Text, self.text.is_some()),
        ];
        all.into_iter().filter(|&(_, differs)| differs).map(|(aspect, _)| aspect)
    }

    /// Where the chains part, as closely as they were compared. Words count only if the steps agree.
    pub fn parting(&self) -> Option<&Parting> {
        self.steps.as_ref().or(self.outline.as_ref()).or(self.text.as_ref())
    }
}

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lines = |parting: &Option<Parting>| json!(parting.as_ref().map(|parting| &parting.lines));
        let mut changes = BTreeMap::from([
            (Closeness::Verdict, json!(self.verdict)),
            (Closeness::Method, json!(self.method)),
            (Closeness::Grade, json!(self.grade)),
            (Closeness::Outline, lines(&self.outline)),
            (Closeness::Steps, lines(&self.steps)),
            (Closeness::Text, lines(&self.text)),
        ]);
        changes.retain(|_, pair| !pair.is_null());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("status", &self.presence)?;
        map.serialize_entry("changes", &changes)?;
        if self.is_other_puzzle {
            map.serialize_entry("other_puzzle", &true)?;
        }
        if let Some(parting) = self.parting() {
            map.serialize_entry("diff", &parting.diff)?;
        }
        map.end()
    }
}
