//! The matchers for one Node's count and for crossings, which every kind of puzzle shares.
//! They find what `propagate` finds, one named step at a time.

use super::matcher::{always, every_node, its_ends, move_words};
use super::propagate::{at_least, at_most, count_premises, overdrawn_premises};
use super::{Finding, Grounds, Look, Matcher, Message, Scope, Spoke, State, Value, Words};

/// The last two find nothing where no Channels cross and each holds one bridge.
pub static COUNTING: [&Matcher; 5] = [&OVERDRAWN, &FINISHED, &COUNT, &CROSSING, &CAP];

/// A Node that has too many bridges, or cannot get enough.
static OVERDRAWN: Matcher = Matcher {
    name: "overdrawn",
    facts: &["clue", "need", "room", "placed", "neighbours", "way_in"],
    words: &["island offers neighbour free cramped"],
    scope: Scope::Counting,
    applies: always,
    survey: every_node,
    wake: its_ends,
    examine: overdrawn,
};

/// A bridge closes the Channels that it crosses.
static CROSSING: Matcher = Matcher {
    name: "crossing",
    facts: &["built"],
    words: &["bridge", "crossed"],
    scope: Scope::Counting,
    applies: always,
    survey: |look, sites| sites.add_all(look.state.trail().iter().map(|change| change.message.edge())),
    wake: |_, change, sites| sites.add_all(change.is_first_bridge().then_some(change.message.edge())),
    examine: crossing,
};

/// A Node with all its bridges closes what is left of its Channels.
static FINISHED: Matcher = Matcher {
    name: "finished",
    facts: &["clue", "need", "placed", "way_in"],
    words: &["island"],
    examine: |look, node, finding| look.state.need(node) == Some(0) && cap(look.state, node, finding),
    ..OVERDRAWN
};

/// A Node that needs fewer bridges than one of its Channels could hold.
static CAP: Matcher = Matcher {
    name: "cap",
    examine: |look, node, finding| look.state.need(node) > Some(0) && cap(look.state, node, finding),
    ..FINISHED
};

/// A Channel holds at least the clue less what the Node's other Channels can hold.
static COUNT: Matcher = Matcher {
    name: "count",
    facts: &[
        "clue",
        "need",
        "placed",
        "slack",
        "neighbours",
        "reachable",
        "open",
        "limited",
        "ones",
        "borders",
        "max_bridges",
        "way_in",
    ],
    words: &["island room offers others neighbour free cramped singles"],
    examine: count,
    ..OVERDRAWN
};

fn is_way_in(state: &State, node: usize) -> i32 {
    i32::from(state.net.twinned && node % 2 == 1)
}

fn clue(state: &State, node: usize) -> i32 {
    state.net.node(node).clue.map_or(0, i32::from)
}

/// A Channel is `cramped` by the `neighbour`'s small clue (1), or by its being one bridge short (2).
fn capacity_words(state: &State, spoke: Spoke) -> Words {
    let (bounds, need) = (state.bounds(spoke.edge()), state.need(spoke.far()));
    let cramped = match need.filter(|&need| need == bounds.free() && bounds.max < state.net.laws.max_bridges)
    {
        Some(need) if need == clue(state, spoke.far()) => 1,
        Some(1) => 2,
        _ => 0,
    };
    vec![
        ("neighbour", Value::Node(spoke.far())),
        ("free", Value::number(bounds.free())),
        ("had", Value::number(bounds.min)),
        ("cramped", Value::number(cramped)),
    ]
}

fn offers(state: &State, node: usize) -> Value {
    Value::records(state.open_spokes(node).map(|spoke| capacity_words(state, spoke)))
}

fn overdrawn(look: &mut Look, node: usize, finding: &mut Finding) -> bool {
    let (state, room) = (look.state, look.state.room(node));
    let Some(need) = state.need(node).filter(|&need| need < 0 || need > room) else { return false };
    let (clue, neighbours) = (clue(state, node), state.net.spokes(node).len() as i32);
    finding.report([clue, need, room, clue - need, neighbours, is_way_in(state, node)]);
    finding.justify(|grounds, _| {
        grounds.clues.push(node);
        overdrawn_premises(state, node, &mut grounds.premises);
    });
    finding.describe(|_, _| vec![("island", Value::Node(node)), ("offers", offers(state, node))]);
    true
}

fn crossing(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let state = look.state;
    if state.bounds(edge).min == 0 {
        return false;
    }
    let built = state.net.crossings(edge).find(|&crossed| state.bounds(crossed).min > 0);
    if built.is_none() {
        let vacant = state.net.crossings(edge).filter(|&crossed| state.bounds(crossed).max > 0);
        finding.messages.extend(vacant.map(|crossed| Message::disable(crossed, 0)));
    }
    finding.report([built.is_some().into()]);
    finding.justify(|grounds, _| {
        grounds.premises.extend(built.into_iter().chain([edge]).map(|edge| Message::place(edge, 1)));
    });
    finding.describe(|_, closed| {
        let crossed = built.into_iter().chain(closed.iter().map(|message| message.edge()));
        vec![("bridge", Value::Edge(edge)), ("crossed", Value::edges(crossed))]
    });
    built.is_some() || !finding.messages.is_empty()
}

fn cite_count(state: &State, node: usize, grounds: &mut Grounds, messages: &[Message]) {
    grounds.clues.push(node);
    // Two conclusions between them need every bound that any further one does.
    for &message in messages.iter().take(2) {
        count_premises(state, node, message, state.trail().len(), &mut grounds.premises);
    }
}

fn cap(state: &State, node: usize, finding: &mut Finding) -> bool {
    let need = state.need(node).unwrap_or(0);
    if need >= state.room(node).min(state.net.laws.max_bridges.into()) {
        return false;
    }
    let spokes = state.net.spokes(node).iter();
    finding.messages.extend(spokes.filter_map(|s| at_most(s.edge(), state.bounds(s.edge()), need)));
    finding.report([clue(state, node), need, clue(state, node) - need, is_way_in(state, node)]);
    finding.justify(|grounds, messages| cite_count(state, node, grounds, messages));
    finding.describe(|_, _| vec![("island", Value::Node(node))]);
    !finding.messages.is_empty()
}

fn count(look: &mut Look, node: usize, finding: &mut Finding) -> bool {
    let (state, net) = (look.state, look.state.net);
    let Some(need) = state.need(node).filter(|&need| need > 0) else { return false };
    let (slack, most) = (state.room(node) - need, net.laws.max_bridges);
    if slack < 0 || slack >= most.into() {
        return false;
    }
    let (mut reachable, mut open, mut limited, mut ones) = (0, 0, 0, 0);
    for spoke in net.spokes(node) {
        let bounds = state.bounds(spoke.edge());
        finding.messages.extend(at_least(spoke.edge(), bounds, slack));
        reachable += i32::from(bounds.max > 0);
        open += i32::from(bounds.is_open());
        limited += i32::from(bounds.max > 0 && bounds.max < most);
        ones += i32::from(bounds.max == 1 && net.node(spoke.far()).clue == Some(1));
    }
    let (clue, neighbours) = (clue(state, node), net.spokes(node).len() as i32);
    let (borders, way_in) = (net.node(node).borders.into(), is_way_in(state, node));
    finding.report([
        clue,
        need,
        clue - need,
        slack,
        neighbours,
        reachable,
        open,
        limited,
        ones,
        borders,
        most.into(),
        way_in,
    ]);
    finding.justify(|grounds, messages| cite_count(state, node, grounds, messages));
    finding.describe(|_, messages| count_words(state, node, messages));
    !finding.messages.is_empty()
}

/// `moves` are the Channels that gain, `others` the open ones that do not, and `singles` the 1s in reach.
fn count_words(state: &State, node: usize, messages: &[Message]) -> Words {
    let (mut moves, mut others) = (vec![], vec![]);
    for spoke in state.open_spokes(node) {
        let mut words = capacity_words(state, spoke);
        if let Some(&message) = messages.iter().find(|message| message.edge() == spoke.edge()) {
            words.extend(move_words(state, message));
            moves.push(words);
        } else {
            others.push(words);
        }
    }
    let in_reach = state.net.spokes(node).iter().filter(|spoke| state.bounds(spoke.edge()).max > 0);
    vec![
        ("island", Value::Node(node)),
        ("room", Value::number(state.room(node))),
        ("offers", offers(state, node)),
        ("moves", Value::records(moves)),
        ("others", Value::records(others)),
        ("singles", Value::nodes(in_reach.map(|spoke| spoke.far()).filter(|&far| clue(state, far) == 1))),
    ]
}
