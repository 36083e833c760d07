//! Saved games of Simon Tatham's Bridges: lines of `KEY     :LENGTH:VALUE`.

use super::comments::is_comment;
use super::entry::Entry;
use super::fault::{Fault, Parsed, counted, number, shortened};
use super::tally::Tally;
use super::{moves, tatham};
use crate::data::puzzle::Channels;

/// The key, length and value of a line.
pub(super) fn fields(line: &str) -> Option<(&str, &str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let key = key.trim();
    let is_key = (1..=8).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_key && length.parse::<u64>().is_ok()).then_some((key, length, value.trim_end()))
}

pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    let mut parameters = None;
    let mut cells = None;
    let mut states = None;
    for line in text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line.trim())) {
        let (key, length, value) =
            fields(line).ok_or_else(|| Fault::expected(line, "a line of KEY:LENGTH:VALUE"))?;
        let key = key.to_ascii_uppercase();
        if (is_move(&key) || key == "DESC") && length.parse() != Ok(value.len()) {
            let message = format!("{key} promises {length} characters, but has {}", value.len());
            return Err(Fault::new(length, message));
        }
        match key.as_str() {
            "GAME" if !value.eq_ignore_ascii_case("bridges") => {
                let message = format!("the save is of the game {}; expected Bridges", shortened(value));
                return Err(Fault::new(value, message));
            }
            "PARAMS" => parameters = parameters.or(Some(value)),
            "CPARAMS" => parameters = Some(value),
            "DESC" => cells = Some(value),
            "STATEPOS" => states = Some((value, number(value, "the number of states")?)),
            _ => {}
        }
    }
    let (Some(parameters), Some(cells)) = (parameters, cells) else {
        return Err(Fault::after(text, "the save holds no puzzle; expected the lines CPARAMS and DESC"));
    };
    let hashi = tatham::board(parameters, cells)?;

    let channels = Channels::new(&hashi);
    let mut tally = Tally::default();
    let in_force = states.map_or(u64::MAX, |(_, states)| states.saturating_sub(1));
    let lines = text.lines().filter_map(fields).filter(|(key, ..)| is_move(key));
    let mut made = 0;
    for (_, (key, _, value)) in (0..in_force).zip(lines) {
        made += 1;
        if key.eq_ignore_ascii_case("RESTART") {
            tally = Tally::default();
            continue;
        }
        for action in value.split_terminator(';') {
            if let Some(numbers) = action.strip_prefix('L') {
                let (channel, count) = moves::channel(numbers, &channels)?;
                tally.counts.insert(channel, moves::bridges(count.unwrap_or(numbers))?);
            } else if let Some(numbers) = action.strip_prefix('N') {
                // The move sets a mark, or takes it off again.
                let (channel, _) = moves::channel(numbers, &channels)?;
                if tally.limits.remove(&channel).is_none() {
                    tally.mark(channel, 0);
                }
            } else if !action.starts_with(['M', 'S']) {
                return Err(Fault::expected(action, "a move that starts with L, N, M or S"));
            }
        }
    }
    if let Some((spot, _)) = states.filter(|_| made < in_force) {
        let message = format!("STATEPOS needs {}, but the save has {made}", counted(in_force, "move"));
        return Err(Fault::new(spot, message));
    }
    Ok(Entry::new(hashi).at(tally))
}

fn is_move(key: &str) -> bool {
    ["MOVE", "SOLVE", "RESTART"].iter().any(|kind| kind.eq_ignore_ascii_case(key))
}
