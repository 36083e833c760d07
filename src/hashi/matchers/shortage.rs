//! Counting over a region: what a set of islands needs against what its neighbours can give.

use super::ledger::Ledger;
use super::regions::{REGION_WORDS, cite_border, edges_crossing_nearby, is_long, region_words};
use crate::engine::matcher::{always, if_connected, nearby_edges, open_edges};
use crate::engine::{Bounds, Finding, Look, Matcher, Message, Scope, State, Value};
use crate::graph::Shortage;

const LEDGER_WORDS: &str = "takers givers inlets inner doubled crossed gap owed";

/// The takers cannot get enough.
pub static STARVED: Matcher = Matcher {
    name: "starved",
    facts: &["clues", "needed", "offered", "carried", "spare"],
    words: &[LEDGER_WORDS],
    scope: Scope::Local,
    applies: always,
    survey: |_, sites| sites.add(0),
    wake: |_, _, sites| sites.add(0),
    examine: starved,
};

/// The spare is too small for an inlet to stay empty, or for a leak to fill.
pub static SHORTAGE: Matcher = Matcher {
    name: "shortage",
    scope: Scope::Fickle,
    survey: open_edges,
    wake: nearby_edges,
    examine: shortage,
    ..STARVED
};

/// A bridge would cross inlets that the takers cannot do without.
pub static CROSSING_SHORTAGE: Matcher = Matcher {
    name: "crossing-shortage",
    words: &[LEDGER_WORDS, "drained"],
    wake: edges_crossing_nearby,
    examine: crossing_shortage,
    ..SHORTAGE
};

/// Spending the spare on one Channel would close every way out of a region.
pub static SEALING_SHORTAGE: Matcher = Matcher {
    name: "sealing-shortage",
    facts: &["clues", "needed", "offered", "carried", "spare", "size"],
    words: &[LEDGER_WORDS, REGION_WORDS, "exits"],
    applies: if_connected,
    examine: sealing_shortage,
    ..SHORTAGE
};

fn starved(look: &mut Look, _: usize, finding: &mut Finding) -> bool {
    let (state, sets) = (look.state, look.tools.flow.standing_shortage(look.state));
    let ledger = sets.and_then(|sets| Ledger::new(state, sets, look.most_clues));
    ledger.is_some_and(|ledger| ledger.spare() < 0 && ledger.fill_in(state, &[], finding))
}

/// Every bound that an undecided Channel might be supposed to have, in two ladders from the
/// boldest down: where one rung fits, the milder ones do.
fn ladders(state: &State, edge: usize) -> [impl Iterator<Item = Message>; 2] {
    let bounds = state.bounds(edge);
    [true, false].map(move |places| {
        (0..bounds.max - bounds.min).map(move |rung| match places {
            true => Message::place(edge, bounds.max - rung),
            false => Message::disable(edge, bounds.min + rung),
        })
    })
}

fn shortage(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let state = look.state;
    let mut best: Option<(Ledger, Vec<Message>)> = None;
    for ladder in ladders(state, edge) {
        for supposed in ladder {
            let Some(sets) = look.tools.flow.shortage(state, &[(edge, state.bounds(edge).with(supposed))])
            else {
                break;
            };
            let most = best.as_ref().map_or(look.most_clues, |(best, _)| best.clues() - 1);
            if let Some(ledger) = Ledger::new(state, sets, most) {
                let messages = ledger.conclusions(state, !supposed.is_place());
                best = if messages.is_empty() { best } else { Some((ledger, messages)) };
            }
        }
    }
    let Some((ledger, messages)) = best else { return false };
    finding.messages.extend(messages);
    ledger.fill_in(state, &[], finding)
}

fn crossing_shortage(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, bounds) = (look.state, look.state.bounds(edge));
    let crossed = state.net.crossings(edge).filter(|&crossed| state.bounds(crossed).is_vacant());
    if !bounds.is_vacant() || is_long(state, edge) || crossed.clone().next().is_none() {
        return false;
    }
    let mut supposed = vec![(edge, Bounds { min: 1, ..bounds })];
    supposed.extend(crossed.map(|crossed| (crossed, Bounds { min: 0, max: 0 })));
    let Some(mut ledger) = Ledger::find(look, &supposed) else { return false };
    let is_crossed = |inlet: &usize| supposed[1..].iter().any(|closed| closed.0 == *inlet);
    let crossed: Vec<usize> = ledger.inlets.iter().copied().filter(is_crossed).collect();
    let drained = ledger.leaks.iter().filter(|&&leak| leak == edge).count() as i32;
    let lost: i32 = crossed.iter().map(|&inlet| state.bounds(inlet).free()).sum();
    if crossed.is_empty() || lost + drained <= ledger.spare() {
        return false;
    }
    finding.messages.push(Message::disable(edge, 0));
    ledger.offered -= drained;
    ledger.fill_in(state, &crossed, finding);
    finding.describe(|_, messages| {
        let drained =
            state.net.ends(edge).into_iter().filter(|end| drained > 0 && ledger.sets.givers.contains(end));
        [ledger.words(&crossed, messages), vec![("drained", Value::nodes(drained))]].concat()
    });
    true
}

fn sealing_shortage(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let state = look.state;
    for supposition in ladders(state, edge).into_iter().flatten() {
        let supposed = [(edge, state.bounds(edge).with(supposition))];
        if look.tools.flow.shortage(state, &supposed).is_some() {
            continue;
        }
        for end in state.net.ends(edge) {
            let sets =
                look.tools.flow.tight_set(state, &supposed, (end, supposition.is_place()), look.most_clues);
            let ledger =
                sets.and_then(|sets| Ledger::new(state, with_emptied(state, sets, edge), look.most_clues));
            if ledger.is_some_and(|ledger| seals(look, &ledger, supposition, finding)) {
                return true;
            }
        }
    }
    false
}

/// Counts as givers the islands that a full inlet would leave with nothing: the spare stays the same.
fn with_emptied(state: &State, mut sets: Shortage, supposed: usize) -> Shortage {
    for spoke in sets.takers.iter().flat_map(|&taker| state.open_spokes(taker)) {
        let is_new = !sets.takers.contains(&spoke.far()) && !sets.givers.contains(&spoke.far());
        if is_new
            && spoke.edge() != supposed
            && state.need(spoke.far()) == Some(state.bounds(spoke.edge()).free())
        {
            sets.givers.push(spoke.far());
        }
    }
    sets
}

/// Whether `supposition` uses up the ledger's spare, and that closes the last ways out of a region.
fn seals(look: &mut Look, ledger: &Ledger, supposition: Message, finding: &mut Finding) -> bool {
    let (state, edge, flood) = (look.state, supposition.edge(), &mut look.tools.flood);
    let (was, now) = (state.bounds(edge), state.bounds(edge).with(supposition));
    let listed = if supposition.is_place() { &ledger.leaks } else { &ledger.inlets };
    let spent = (was.free() - now.free()) * listed.iter().filter(|&&listed| listed == edge).count() as i32;
    if spent == 0 || spent != ledger.spare() || ledger.sets.takers.len() < 2 {
        return false;
    }
    let closes = |other| if other == edge { now.max == 0 } else { ledger.leaks.contains(&other) };
    let mut closed = ledger.leaks.iter().filter(|&&leak| leak != edge && state.bounds(leak).is_vacant());
    if !closed.any(|&leak| flood.separates(state, state.net.ends(leak), closes)) {
        return false;
    }
    finding.messages.push(supposition.opposite());
    ledger.fill_in(state, &[], finding);
    finding.facts[5] = flood.region().len() as i32;
    let mut exits = Vec::new();
    finding.justify(|grounds, _| {
        grounds.region.clear();
        exits = cite_border(state, flood, grounds);
    });
    finding.describe(|grounds, messages| {
        let exits = Value::edges(exits.into_iter().filter(|&exit| exit != edge));
        [ledger.words(&[], messages), region_words(state, &grounds.region), vec![("exits", exits)]].concat()
    });
    true
}
