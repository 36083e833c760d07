//! Why a pattern does not match a position: the conditions that fail where it comes nearest.

use super::file::PatternFile;
use super::pattern::{Pattern, Span};
use super::placement::{Placement, Plan};
use crate::kinds::hashi::HashiBoard;
use crate::logic::model::{IndexSet, State};

/// A sentence for the pattern's author. `None` if the file is no pattern, which loading has ruled out.
pub fn why_no_match(file: &PatternFile, board: &HashiBoard, state: &State) -> Option<String> {
    let pattern = Pattern::new(file).ok()?;
    let shape = shape_of(Pattern::new(file).ok()?);
    let plan = Plan::new(&shape).ok()?;
    let mut nearest: Option<(Vec<String>, String)> = None;
    for node in state.network.nodes() {
        plan.for_each(&shape, state, node, &mut |placement| {
            let failures = failures(&pattern, placement, state);
            if nearest.as_ref().is_none_or(|(fewest, _)| failures.len() < fewest.len()) {
                nearest = Some((failures, places(&pattern, placement, board)));
            }
        });
    }
    Some(match nearest {
        None => "no undecided channels there lie as its `channels` and `crossing` say".to_owned(),
        Some((failures, places)) if failures.is_empty() => format!(
            "it fits with {places}, but concludes nothing new there, or an easier rule shows the same"
        ),
        Some((failures, places)) => format!("it comes nearest with {places}, where {}", failures.join("; ")),
    })
}

/// The pattern's channels and crossings, without its conditions.
fn shape_of(mut pattern: Pattern) -> Pattern {
    for island in &mut pattern.islands {
        island.clue = None;
        island.need = None;
        island.open = None;
    }
    pattern.links.iter_mut().for_each(|link| link.room = None);
    pattern
}

fn failures(pattern: &Pattern, placement: &Placement, state: &State) -> Vec<String> {
    let mut failures = Vec::new();
    for (island, &node) in pattern.islands.iter().zip(&placement.nodes) {
        let open = state.open_neighbours(node).count() as i32;
        let clue = failure(&island.name, "clue", &island.clue, state.network.clue(node));
        // A clue implies a range for the need, which its author never wrote.
        failures.extend(clue.or_else(|| failure(&island.name, "need", &island.need, state.need(node))));
        failures.extend(failure(&island.name, "open", &island.open, Some(open)));
    }
    for (index, (link, &channel)) in pattern.links.iter().zip(&placement.channels).enumerate() {
        let room = state.bounds(channel).free();
        failures.extend(failure(&pattern.link_name(index), "room", &link.room, Some(room)));
    }
    if failures.is_empty() && placement.regions(pattern, state, &mut IndexSet::default()).is_none() {
        failures.push("its regions reach its other islands, or take up the whole board".to_owned());
    }
    failures
}

fn failure(name: &str, key: &str, wanted: &Option<Span>, found: Option<i32>) -> Option<String> {
    let wanted = wanted.as_ref().filter(|span| !found.is_some_and(|found| span.contains(&found)))?;
    let wanted = match wanted.clone().into_inner() {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    };
    Some(match found {
        Some(found) => format!("`{key}` of {name} is {found} and not {wanted}"),
        None => format!("{name} has no clue"),
    })
}

fn places(pattern: &Pattern, placement: &Placement, board: &HashiBoard) -> String {
    let islands = pattern.islands.iter().zip(&placement.nodes);
    let places: Vec<_> =
        islands.map(|(island, &node)| format!("{} at {}", island.name, board.cell(node))).collect();
    places.join(", ")
}
