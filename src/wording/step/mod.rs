//! A step's sentences, made from its argument alone. The phrases are in `rules/words/en/steps.yaml`.
//!
//! | File | Job |
//! |---|---|
//! | `parts` | how islands, directions and amounts are named |
//! | `hashi`, `stairs` | which phrase each statement gets |
//! | `shape` | the names of the shapes in which what-ifs recur |

mod hashi;
mod parts;
mod shape;
mod stairs;

use unicode_linebreak::linebreaks;

use super::datum::Datum;
use super::words::Words;
use super::writer::Writer;
use crate::data::puzzle::Cell;
use crate::data::trace::{Assumption, Mention, Statement};
use hashi::Fullness;
use parts::Parts;
pub use shape::shaped_name;

/// An argument that would take more words than this is told less fully. It is measured in English, so that
/// every language says the same. So few sentences need no measuring.
const MOST_WORDS: usize = 80;
const FEW_SENTENCES: usize = 3;

/// What the words need to know of the puzzle itself.
pub trait Clues {
    /// The clue of the island on `cell`.
    fn clue(&self, _cell: Cell) -> Option<u32> {
        None
    }

    /// Whether a move on a staircase goes up, and by how many steps.
    fn stride(&self, _ends: [u32; 2]) -> (bool, u64) {
        (false, 0)
    }
}

/// Where a step stands.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub clues: &'a dyn Clues,
    /// The islands that have letters.
    pub lettered: &'a [Cell],
    pub is_in_chain: bool,
}

/// A text, and what its parts refer to.
pub type Told = (String, Vec<Mention>);

/// An argument in full, and in brief if it has such a form.
pub fn tell(words: Words, argument: &[Statement], setting: Setting) -> (Told, Told) {
    let is_on_stairs = argument.iter().any(|statement| {
        matches!(statement, Statement::Moves { .. } | Statement::Visit { .. } | Statement::Part { .. })
    });
    let parts = Parts(setting);
    let write = |words: Words, sentences: &[Datum]| {
        let mut writer = Writer::new(words.0);
        writer.gives_the_spot = !setting.is_in_chain;
        sentences.iter().for_each(|sentence| writer.sentence_of(sentence));
        writer.finish()
    };
    let mut sentences = if is_on_stairs {
        stairs::sentences(parts, argument)
    } else {
        hashi::sentences(parts, argument, Fullness::Full)
    };
    let mut in_english = None;
    for fullness in [Fullness::Links, Fullness::Effects, Fullness::Outline, Fullness::Ends] {
        if sentences.len() <= FEW_SENTENCES {
            break;
        }
        let told = write(Words::default(), &sentences);
        if linebreaks(&told.0).count() <= MOST_WORDS {
            in_english = Some(told);
            break;
        }
        sentences = hashi::sentences(parts, argument, fullness);
    }
    let text = in_english.filter(|_| words == Words::default()).unwrap_or_else(|| write(words, &sentences));
    let brief = match is_on_stairs {
        _ if setting.is_in_chain || !setting.lettered.is_empty() => None,
        true => stairs::brief(parts, argument),
        false => hashi::brief(parts, argument),
    };
    (text, brief.map(|brief| write(words, &[brief])).unwrap_or_default())
}

/// The sentence that follows a guess.
fn reason_for_guess(argument: &[Statement]) -> Option<Datum> {
    let Statement::Assume { source } = argument.first()? else { return None };
    let key = match source {
        Assumption::Search => "step.guess.search",
        Assumption::Ambiguity => "step.guess.ambiguity",
        Assumption::FurtherChoice => "step.guess.further",
        Assumption::Played | Assumption::Marked | Assumption::Supposition => return None,
    };
    Some(Datum::phrase(key, []))
}
