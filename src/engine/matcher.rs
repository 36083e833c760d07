//! What a matcher is: code that looks at one Node or Channel and reports what follows there.
//! Rule files only name, rank and word its findings, so they cannot make the engine unsound.

use super::{Change, Message, State};
use crate::Variant;
use crate::graph::{Cuts, Flood, Flow, Marks};

/// The most clues that a step may rest on.
pub const MOST_CLUES: usize = 20;
/// A larger region is not spelled out in a step, or traces would grow with steps times board.
pub const LARGEST_SHOWN: usize = 1000;
const MOST_FACTS: usize = 12;

/// A matcher, as a table of functions. A *site* is the Node or Channel that it examines.
pub struct Matcher {
    pub name: &'static str,
    /// The numbers that it reports, in order, for `when` conditions and for sentences.
    pub facts: &'static [&'static str],
    /// The further names that sentences may use, separated by spaces.
    pub words: &'static [&'static str],
    pub scope: Scope,
    /// Whether it is sound, and of any use, under these laws.
    pub applies: fn(Variant) -> bool,
    /// Lists every site where it might find something.
    pub survey: fn(&mut Look, &mut Worklist),
    /// Lists the sites that one change calls for a new look at.
    pub wake: fn(&mut Look, Change, &mut Worklist),
    /// Fills in a finding and returns true, if there is one at the site.
    pub examine: fn(&mut Look, usize, &mut Finding) -> bool,
}

/// How far a matcher sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Its findings are among those of `propagate`, which stands in for it when nothing is recorded.
    Counting,
    /// `wake` lists every site where a change can bring a finding.
    Local,
    /// `wake` lists the likely sites only, so the part still open needs a survey now and then.
    Regional,
    /// Regional, and what it finds depends on the moment: a further step can hide a finding.
    Fickle,
}

/// Work space that matchers share, allocated on first use.
#[derive(Default)]
pub struct Tools {
    pub flood: Flood,
    pub cuts: Cuts,
    pub flow: Flow,
    /// Empty when a matcher starts to read the trail; otherwise anyone's to reset.
    pub marks: Marks,
}

/// All that a matcher may look at.
pub struct Look<'a> {
    pub state: &'a State<'a>,
    pub tools: &'a mut Tools,
    /// Every undecided Channel, and maybe some decided since.
    pub open: &'a [u32],
    /// The largest region that any of its rules accepts, so that it can stop looking in time.
    pub most_clues: usize,
}

impl<'a> Look<'a> {
    pub fn open_edges(&self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let state = self.state;
        self.open.iter().map(|&edge| edge as usize).filter(move |&edge| state.bounds(edge).is_open())
    }
}

/// Sites waiting for a look, each at most once.
#[derive(Default)]
pub struct Worklist {
    sites: Vec<u32>,
    listed: Vec<bool>,
}

impl Worklist {
    pub fn reserve(&mut self, sites: usize) {
        self.listed.resize(sites, false);
        self.sites.reserve(sites.min(256));
    }

    pub fn add(&mut self, site: usize) {
        if !std::mem::replace(&mut self.listed[site], true) {
            self.sites.push(site as u32);
        }
    }

    pub fn add_all(&mut self, sites: impl IntoIterator<Item = usize>) {
        sites.into_iter().for_each(|site| self.add(site));
    }

    pub fn pop(&mut self) -> Option<usize> {
        let site = self.sites.pop()? as usize;
        self.listed[site] = false;
        Some(site)
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}

/// How much of a finding anyone is going to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Conclusion,
    Reasons,
    Words,
}

/// Something that a sentence can speak of.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Node(usize),
    Edge(usize),
    List(Vec<Value>),
    Record(Words),
}

pub type Words = Vec<(&'static str, Value)>;

impl Value {
    pub fn nodes(nodes: impl IntoIterator<Item = usize>) -> Self {
        let mut nodes: Vec<usize> = nodes.into_iter().collect();
        nodes.sort_unstable();
        Self::List(nodes.into_iter().map(Self::Node).collect())
    }

    pub fn edges(edges: impl IntoIterator<Item = usize>) -> Self {
        Self::List(edges.into_iter().map(Self::Edge).collect())
    }

    pub fn records(records: impl IntoIterator<Item = Words>) -> Self {
        Self::List(records.into_iter().map(Self::Record).collect())
    }

    pub fn number(number: impl TryInto<i64>) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

/// The words for a conclusion: its `channel`, the `count` that is its new bound and the number
/// `below` it, the bridges `had` so far, the slots by which it `moved`, and whether it `places`.
pub fn move_words(state: &State, message: Message) -> Words {
    let was = state.bounds(message.edge());
    let now = was.with(message);
    vec![
        ("channel", Value::Edge(message.edge())),
        ("places", Value::number(message.is_place())),
        ("count", Value::number(message.bound())),
        ("below", Value::number(message.bound().saturating_sub(1))),
        ("had", Value::number(was.min)),
        ("moved", Value::number(i32::from(now.min - was.min) + i32::from(was.max - now.max))),
        ("still_open", Value::number(now.is_open())),
    ]
}

/// The conclusions, with those that read alike as one whose `channel` is a list.
pub fn outcomes(state: &State, messages: &[Message]) -> Value {
    let reading = |message: Message| {
        let was = state.bounds(message.edge());
        (message.is_place().then_some(was.min), message.bound(), was.with(message).is_open())
    };
    let mut groups: Vec<Vec<Message>> = Vec::new();
    for &message in messages {
        match groups.iter_mut().find(|group| reading(group[0]) == reading(message)) {
            Some(group) => group.push(message),
            None => groups.push(vec![message]),
        }
    }
    Value::records(groups.iter().map(|group| {
        let channels = ("channel", Value::edges(group.iter().map(|message| message.edge())));
        std::iter::once(channels).chain(move_words(state, group[0])).collect()
    }))
}

/// The names that every matcher's sentences may use.
pub const MOVE_WORDS: &str = "moves outcomes channel places count below had moved still_open";

/// What a conclusion rests on.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// The Nodes whose clues it needs.
    pub clues: Vec<usize>,
    /// The bounds that it needs.
    pub premises: Vec<Message>,
    /// The group or region meant.
    pub region: Vec<usize>,
}

impl Grounds {
    pub fn cite_min(&mut self, state: &State, edge: usize) {
        let min = state.bounds(edge).min;
        if min > 0 {
            self.premises.push(Message::place(edge, min));
        }
    }

    pub fn cite_max(&mut self, state: &State, edge: usize) {
        let max = state.bounds(edge).max;
        if max < state.net.laws.max_bridges {
            self.premises.push(Message::disable(edge, max));
        }
    }

    /// Cites what a Node has left for the Channels in `spared`: its clue and its other bridges.
    pub fn cite_need(&mut self, state: &State, node: usize, spared: &[usize]) {
        self.clues.push(node);
        for spoke in state.net.spokes(node).iter().filter(|spoke| !spared.contains(&spoke.edge())) {
            self.cite_min(state, spoke.edge());
        }
    }
}

/// What a matcher found. With no messages, it is a contradiction.
#[derive(Debug, Default)]
pub struct Finding {
    detail: Detail,
    pub messages: Vec<Message>,
    pub facts: [i32; MOST_FACTS],
    pub grounds: Grounds,
    pub words: Words,
}

impl Finding {
    pub fn reset(&mut self, detail: Detail) {
        self.detail = detail;
        self.messages.clear();
        if detail > Detail::Conclusion {
            self.grounds.clues.clear();
            self.grounds.premises.clear();
            self.grounds.region.clear();
            self.words.clear();
        }
    }

    pub fn report<const N: usize>(&mut self, facts: [i32; N]) {
        self.facts[..N].copy_from_slice(&facts);
    }

    /// Runs `cite` only if something will read the reasons.
    pub fn justify(&mut self, cite: impl FnOnce(&mut Grounds, &[Message])) {
        if self.detail >= Detail::Reasons {
            cite(&mut self.grounds, &self.messages);
        }
    }

    /// Runs `words` only if the step will be worded.
    pub fn describe(&mut self, words: impl FnOnce(&Grounds, &[Message]) -> Words) {
        if self.detail == Detail::Words {
            self.words = words(&self.grounds, &self.messages);
        }
    }
}

pub fn always(_: Variant) -> bool {
    true
}

pub fn if_connected(laws: Variant) -> bool {
    laws.connected
}

pub fn every_node(look: &mut Look, sites: &mut Worklist) {
    sites.add_all(0..look.state.net.node_count());
}

pub fn open_edges(look: &mut Look, sites: &mut Worklist) {
    sites.add_all(look.open_edges());
}

pub fn live_nodes(look: &mut Look, sites: &mut Worklist) {
    look.open_edges().for_each(|edge| sites.add_all(look.state.net.ends(edge)));
}

pub fn its_ends(look: &mut Look, change: Change, sites: &mut Worklist) {
    sites.add_all(look.state.net.ends(change.message.edge()));
}

/// The undecided Channels at the ends of the one that changed.
pub fn nearby_edges(look: &mut Look, change: Change, sites: &mut Worklist) {
    for node in look.state.net.ends(change.message.edge()) {
        sites.add_all(look.state.open_spokes(node).map(|spoke| spoke.edge()));
    }
}

/// Calls `visit` with the root of each group that a change touched, if its live members are `few`
/// and no earlier change of the same reading led there.
pub fn nearly_finished(look: &mut Look, change: Change, few: usize, mut visit: impl FnMut(usize)) {
    let (groups, ends) = (look.state.groups(), look.state.net.ends(change.message.edge()));
    let are_joined = change.was.min > 0 || change.message.is_place();
    for root in ends[..if are_joined { 1 } else { 2 }].iter().map(|&end| groups.root(end)) {
        if groups.live_count(root) <= few && look.tools.marks.insert(root) {
            visit(root);
        }
    }
}
