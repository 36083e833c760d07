//! Gives a step its name and its sentences: from its argument, or from its rule's own template.

use super::collection::Catalog;
use super::rule::Rule;
use crate::data::puzzle::Cell;
use crate::data::trace::{Assumption, Statement, Step};
use crate::kinds::board::{Asker, Board, Kind};
use crate::kinds::template_words::template_words;
use crate::logic::model::{Reason, State};
use crate::wording::{Setting, Told, Writer, shaped_name, tell};

impl Catalog {
    /// Words a step and its chain. `state` is the position before the step, and is left as it was. A step
    /// with no argument, or whose rule is not among these, keeps the words that it has.
    pub(crate) fn word(&self, step: &mut Step, board: &dyn Board, state: &mut State) {
        let lettered = step.lettered();
        let mut chain = std::mem::take(&mut step.chain);
        if !chain.is_empty() {
            let before = state.snapshot();
            for link in &mut chain {
                self.word_alone(link, board, state, &lettered, true);
                let _ = state.apply_all(&board.messages(&link.concludes), Reason::Assumed);
            }
            state.undo(before);
        }
        step.chain = chain;
        self.word_alone(step, board, state, &lettered, false);
    }

    fn word_alone(
        &self,
        step: &mut Step,
        board: &dyn Board,
        state: &mut State,
        lettered: &[Cell],
        is_in_chain: bool,
    ) {
        let setting = Setting { clues: board, lettered, is_in_chain };
        let (text, brief) = match self.by_id(&step.rule) {
            _ if step.argument.is_empty() => return,
            Some(rule) => {
                step.name = shaped_name(self.words(), self.name_of(rule), &step.chain, board);
                self.own_text(rule, step, board, state)
                    .unwrap_or_else(|| tell(self.words(), &step.argument, setting))
            }
            None => {
                let Some((name, phrase)) = assumption_phrases(step) else { return };
                let own_name = self.own_phrase(&format!("{phrase}-name"), step, board, state);
                step.name = own_name.map_or_else(|| self.words().term(name, &[]), |(name, _)| name);
                let prefix = if board.kind() == Kind::Stairs { "stairs-" } else { "" };
                let own = self.own_phrase(&format!("{prefix}{phrase}"), step, board, state);
                own.map_or_else(
                    || tell(self.words(), &step.argument, setting),
                    |text| (text, Told::default()),
                )
            }
        };
        (step.text, step.mentions.0) = text;
        (step.brief, _) = brief;
    }

    fn own_text(
        &self,
        rule: &Rule,
        step: &Step,
        board: &dyn Board,
        state: &mut State,
    ) -> Option<(Told, Told)> {
        let templates = rule.templates.as_ref()?;
        let pattern = rule.pattern.as_ref().map(|pattern| pattern.names());
        let asker = Asker { matcher: rule.matcher_name(), pattern: pattern.as_ref() };
        let words = template_words(board, state, step, asker);
        let setting = Setting { clues: board, lettered: &[], is_in_chain: false };
        Some(templates.write(self.words().0, &words, || tell(self.words(), &step.argument, setting).0))
    }

    /// What a user's words file says for an assumption, if it has that phrase.
    fn own_phrase(&self, key: &str, step: &Step, board: &dyn Board, state: &mut State) -> Option<Told> {
        let phrase = self.words().0.own.phrases.get(key)?;
        let mut writer = Writer::new(self.words().0);
        writer.sentences(&phrase.template, &template_words(board, state, step, Asker::default()));
        Some(writer.finish())
    }
}

/// For a step that assumes its move: the key of its name, and that of the phrase by which a user rewords it.
fn assumption_phrases(step: &Step) -> Option<(&'static str, &'static str)> {
    match step.argument.first()? {
        Statement::Assume { source: Assumption::Played } => Some(("step.name.played", "given")),
        Statement::Assume { source: Assumption::Marked } => Some(("step.name.marked", "marked")),
        Statement::Assume { source: Assumption::Supposition } | Statement::Suppose { .. } => {
            Some(("step.name.suppose", "suppose"))
        }
        Statement::Assume { .. } => Some(("step.name.guess", "guess")),
        _ => None,
    }
}
