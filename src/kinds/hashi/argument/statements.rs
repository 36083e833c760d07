//! Turns each point of a deduction into statements, and reads their numbers from the position.

use super::effects::Effects;
use super::proof::{End, Proof, Prover, fill_group};
use super::scratch::ScratchPosition;
use crate::data::trace::{Amount, Group, Need, Sending, Statement, Way};
use crate::kinds::board::{Telling, assumption};
use crate::kinds::hashi::HashiBoard;
use crate::kinds::hashi::matchers::path_between;
use crate::logic::engine::{Deduction, LARGEST_SHOWN, Point, Source};
use crate::logic::model::{Channel, Flood, Message, Node, Reason, State};

/// A split takes at least this many statements: the choice, two cases, and a count in one of them.
const SHORTEST_SPLIT: usize = 4;
/// A split may be this much longer than a refutation, whose supposition a reader must hold in mind to its end.
const SPLIT_BONUS: usize = 2;

/// The argument of a step whose conclusions do not hold yet. The state is left as it was.
pub fn argue(board: &HashiBoard, state: &mut State, step: &Deduction, telling: Telling) -> Vec<Statement> {
    let before = state.snapshot();
    let before_step = state.trail().len();
    let mut builder = Builder {
        scratch: ScratchPosition {
            board,
            state,
            unsupposed: telling.chain_start.unwrap_or(before_step),
            before_step,
        },
        step,
        viewpoints: step.subjects().chain(telling.islands_to_come.iter().copied()).collect(),
        keeps_form: telling.keeps_form,
        flood: telling.flood,
        statements: Vec::with_capacity(2),
        effects: Effects::default(),
    };
    builder.opening();
    let opening = builder.statements.len();
    if step.points.iter().try_for_each(|point| builder.point(point)).is_none() {
        // The conclusion stands by what the step cites, even where this position does not show why.
        builder.statements.truncate(opening);
        builder.effects = Effects::default();
    }
    builder.scratch.state.undo(before);
    builder.effects.weave(builder.statements)
}

struct Builder<'a> {
    scratch: ScratchPosition<'a>,
    step: &'a Deduction,
    /// The islands from which a Channel is best described, the best first.
    viewpoints: Vec<Node>,
    keeps_form: bool,
    flood: &'a mut Flood,
    statements: Vec<Statement>,
    effects: Effects,
}

impl<'a> Builder<'a> {
    /// The move, or what stands in its place.
    fn opening(&mut self) {
        let step = self.step;
        if let (Source::Suppose, [supposition]) = (step.source, &step.messages[..]) {
            let send = self.sending(*supposition);
            return self.statements.push(Statement::Suppose { send });
        }
        if step.is_contradiction() || matches!(step.points[..], [Point::Limit(_) | Point::Crossing(_), ..]) {
            return;
        }
        let mut sends: Vec<Sending> = step.messages.iter().map(|&message| self.sending(message)).collect();
        sends.sort_by_key(|send| (send.from, send.to, send.amount == Amount::AtMost));
        sends.dedup_by(|upper, lower| {
            let is_exact = upper.channel() == lower.channel() && upper.more == lower.more;
            lower.amount = if is_exact { Amount::Exactly } else { lower.amount };
            is_exact
        });
        self.statements.extend(assumption(step).map(|source| Statement::Assume { source }));
        if step.source == Source::Given {
            // A player's entries are on the board from the start, so they are given whole.
            for (send, message) in sends.iter_mut().zip(&step.messages) {
                let amount = if message.is_place() { Amount::AtLeast } else { Amount::AtMost };
                *send = Sending { had: 0, amount, more: message.bound().into(), ..*send };
            }
        }
        self.statements.push(Statement::Move { sends });
    }

    fn viewpoint(&self, channel: Channel) -> Node {
        let mut ends = self.scratch.state.network.ends(channel);
        ends.sort_unstable_by_key(|&end| self.scratch.board.cell(end));
        self.viewpoints.iter().copied().find(|island| ends.contains(island)).unwrap_or(ends[0])
    }

    fn sending(&self, message: Message) -> Sending {
        self.scratch.sending(self.viewpoint(message.channel()), message)
    }

    fn way(&self, channel: Channel) -> Way {
        self.scratch.way(self.viewpoint(channel), channel)
    }

    /// Adds a statement, and applies the `messages` that it supposes or proves.
    fn add(&mut self, statement: Statement, messages: &[Message]) -> Option<()> {
        let reason = Reason::Step(self.statements.len() as u32);
        self.statements.push(statement);
        self.scratch.state.apply_all(messages, reason).ok()
    }

    /// `None` if the point does not hold in this position.
    fn point(&mut self, point: &Point) -> Option<()> {
        let step = self.step;
        if self.statements.last().is_some_and(Statement::is_impossibility) {
            return Some(());
        }
        let statement = match *point {
            Point::Count(island) => self.count(island, &step.messages),
            Point::Limit(island) => return self.limit(island),
            Point::Overdrawn(island) if self.scratch.state.need(island)? < 0 => self.excess(island),
            Point::Overdrawn(island) => self.short(island),
            Point::Crossing(bridge) => self.crosses(bridge),
            Point::Clash(bridges) => Statement::Clash { bridges: bridges.map(|bridge| self.way(bridge)) },
            Point::Suppose => return self.suppose(),
            Point::Fails { first, largest_region } => return self.fails(first, largest_region),
            Point::CutOff(inside) => Statement::CutOff { group: self.group(inside, None, &[])? },
            Point::WayOut { inside, exit } => Statement::WayOut {
                group: self.group(inside, Some(exit), &step.grounds.clues)?,
                exit: self.scratch.way(inside, exit),
            },
            Point::Loop(bridge) => self.closed_loop(bridge)?,
            Point::Parity { exit } => self.parity(exit)?,
            Point::OddTotal => {
                let network = &self.scratch.state.network;
                Statement::OddTotal {
                    total: network.nodes().filter_map(|node| network.clue(node)).sum::<i32>() as u32,
                }
            }
            Point::Shortage { ref takers, ref givers } => return self.shortage(takers, givers),
            Point::Pattern { ref nodes, ref channels, ref regions } => {
                return self.pattern(nodes, channels, regions);
            }
            Point::Part(_) => return None,
        };
        self.add(statement, &[])
    }

    fn suppose(&mut self) -> Option<()> {
        let [conclusion] = self.step.messages[..] else { return None };
        let supposition = conclusion.opposite();
        self.add(Statement::Suppose { send: self.sending(supposition) }, &[supposition])
    }

    fn ways(&mut self, island: Node) -> Vec<Way> {
        if self.scratch.now() > self.scratch.before_step {
            for to in self.scratch.neighbours(island) {
                self.effects.explain_room(&self.scratch, island, to.channel);
            }
        }
        self.scratch.ways(island)
    }

    fn sends(&self, island: Node, messages: &[Message]) -> Vec<Sending> {
        let mut sends: Vec<_> =
            messages.iter().map(|&message| self.scratch.sending(island, message)).collect();
        sends.sort_unstable_by_key(|send| send.to);
        sends
    }

    fn count(&mut self, island: Node, messages: &[Message]) -> Statement {
        let Need { island: cell, needs } = self.scratch.need(island);
        Statement::Count { island: cell, needs, ways: self.ways(island), sends: self.sends(island, messages) }
    }

    fn short(&mut self, island: Node) -> Statement {
        let Need { island: cell, needs } = self.scratch.need(island);
        Statement::Short { island: cell, needs, ways: self.ways(island) }
    }

    /// Islands that are finished one after another make one statement.
    fn limit(&mut self, island: Node) -> Option<()> {
        let Need { island, needs } = self.scratch.need(island);
        match (needs, self.statements.last_mut()) {
            (0, Some(Statement::Finished { islands })) => islands.push(island),
            (0, _) => self.statements.push(Statement::Finished { islands: vec![island] }),
            _ => self.statements.push(Statement::Needs { island, needs }),
        }
        Some(())
    }

    fn crosses(&self, bridge: Channel) -> Statement {
        let closed = self.step.messages.iter().map(|message| message.channel());
        let crossed = closed.filter(|&channel| self.scratch.state.network.cross(bridge, channel));
        Statement::Crosses {
            bridge: self.scratch.board.channel(bridge),
            crossed: crossed.map(|channel| self.way(channel)).collect(),
        }
    }

    fn excess(&self, island: Node) -> Statement {
        let state = &*self.scratch.state;
        let has = state.network.channels_at(island).map(|channel| u32::from(state.bounds(channel).min)).sum();
        Statement::Excess { island: self.scratch.board.cell(island), has }
    }

    fn prover(&mut self, largest_region: usize) -> Prover<'_, 'a> {
        let mut cited = self.viewpoints.clone();
        cited.retain(|island| self.step.grounds.clues.contains(island));
        cited.truncate(self.step.grounds.clues.len() + 1);
        Prover {
            scratch: &mut self.scratch,
            flood: self.flood,
            cited,
            largest_region,
            keeps_form: self.keeps_form,
            heeds_dead_ends: false,
        }
    }

    /// Supposes the opposite of the conclusion, and follows that up. If a split from an island with two
    /// choices leads to the conclusion as quickly, that is told instead, as it supposes nothing false.
    fn fails(&mut self, first: Option<Node>, largest_region: usize) -> Option<()> {
        let [conclusion] = self.step.messages[..] else { return None };
        let before = self.scratch.state.snapshot();
        let supposed = self.scratch.state.apply(conclusion.opposite(), Reason::Assumed);
        let refutation = supposed.ok().and_then(|()| self.prover(largest_region).refute(first));
        self.scratch.state.undo(before);
        let refutation = refutation?;
        if !self.keeps_form && conclusion.is_place() && refutation.length() >= SHORTEST_SPLIT - 1 {
            let split = self.prover(0).either_way(conclusion);
            if let Some(split) = split.filter(|split| split.length() <= refutation.length() + SPLIT_BONUS) {
                return self.proof(&split);
            }
        }
        self.suppose()?;
        self.proof(&refutation)
    }

    fn proof(&mut self, proof: &Proof) -> Option<()> {
        for (index, &island) in proof.counts.iter().enumerate() {
            let mut forced = self.scratch.forced(island);
            if matches!(proof.end, End::Reached) && index + 1 == proof.counts.len() {
                forced.retain(|message| message.channel() == self.step.messages[0].channel());
            }
            let count = self.count(island, &forced);
            self.add(count, &forced)?;
        }
        let end = match &proof.end {
            End::Reached => return Some(()),
            End::Short(island) => self.short(*island),
            End::CutOff { inside, dead_ends } => {
                Statement::CutOff { group: self.group(*inside, None, dead_ends)? }
            }
            End::Loop(bridge) => self.closed_loop(*bridge)?,
            End::Cases(island, cases) => return self.cases(*island, cases),
        };
        self.add(end, &[])
    }

    fn cases(&mut self, island: Node, cases: &[(Vec<Message>, Proof)]) -> Option<()> {
        let Need { island: cell, needs } = self.scratch.need(island);
        let ways = self.ways(island);
        self.add(Statement::Choice { island: cell, needs, ways }, &[])?;
        for (filling, proof) in cases {
            let before = self.scratch.state.snapshot();
            let mut sends = self.sends(island, filling);
            sends.iter_mut().for_each(|send| send.amount = Amount::Exactly);
            self.add(Statement::Case { sends }, filling)?;
            self.proof(proof)?;
            self.scratch.state.undo(before);
        }
        Some(())
    }

    fn group(&mut self, inside: Node, exit: Option<Channel>, dead_ends: &[Node]) -> Option<Group> {
        let scratch = &self.scratch;
        let most = scratch.state.network.node_count() - 1;
        let is_apart = fill_group(scratch, self.flood, inside, exit, dead_ends, most);
        let has_swallowed_exit =
            exit.is_some_and(|exit| self.flood.contains(scratch.state.network.other_end(exit, inside)));
        if !is_apart || has_swallowed_exit {
            return None;
        }
        let members = self.flood.region();
        // A group that a chain has just cut off is named by the member that was spoken of last.
        let earlier_links = &scratch.state.trail()[scratch.unsupposed..scratch.before_step];
        let is_first = exit.is_none() && self.statements.is_empty();
        let just_met = earlier_links
            .iter()
            .rev()
            .filter(|_| is_first)
            .flat_map(|change| scratch.state.network.ends(change.channel()));
        let anchor =
            just_met.chain(self.viewpoints.iter().copied()).find(|&island| self.flood.contains(island));
        let mut group = Group {
            anchor: scratch.board.cell(anchor.unwrap_or(inside)),
            size: members.len() as u32,
            islands: if members.len() > LARGEST_SHOWN { Vec::new() } else { scratch.board.cells(members) },
            closed: Vec::new(),
            dead_ends: Vec::new(),
        };
        let is_supposing = scratch.now() > scratch.before_step;
        for (member, to) in self.flood.border(scratch.state).filter(|(_, to)| Some(to.channel) != exit) {
            if scratch.room(to.channel) > 0 {
                group.dead_ends.push(scratch.way(member, to.channel));
            } else if members.len() <= LARGEST_SHOWN && scratch.is_worth_listing(to.channel) {
                group.closed.push(scratch.way(member, to.channel));
            }
            if is_supposing {
                self.effects.explain_room(scratch, member, to.channel);
            }
        }
        let changed = scratch.state.trail()[scratch.before_step..].iter();
        for end in changed.flat_map(|change| scratch.state.network.ends(change.channel())) {
            if self.flood.contains(end) && scratch.state.need(end) == Some(0) {
                self.effects.explain_need(scratch, end);
            }
        }
        group.closed.sort_unstable_by_key(|way| (way.from, way.to));
        group.dead_ends.sort_unstable_by_key(|way| (way.to, way.from));
        Some(group)
    }

    fn closed_loop(&self, bridge: Channel) -> Option<Statement> {
        let state = &*self.scratch.state;
        let mut path = path_between(state, state.network.ends(bridge), Some(bridge))?;
        if path.len() > LARGEST_SHOWN {
            path.clear();
        }
        let islands = path.into_iter().map(|island| self.scratch.board.cell(island)).collect();
        Some(Statement::Loop { islands, bridge: self.way(bridge) })
    }

    /// What each of `islands` needs, but for those that were finished when the trail was `length` long.
    fn needs_of(&self, islands: &[Node], length: usize) -> Vec<Need> {
        let scratch = &self.scratch;
        let unfinished = islands.iter().filter(|&&island| scratch.need_at(island, length) > Some(0));
        let mut needs: Vec<Need> = unfinished.map(|&island| scratch.need(island)).collect();
        needs.sort_unstable_by_key(|need| need.island);
        needs
    }

    fn parity(&self, exit: Option<Channel>) -> Option<Statement> {
        let islands = self.needs_of(&self.step.grounds.clues, self.scratch.before_step);
        let total = islands.iter().map(|need| need.needs).sum();
        islands.first()?;
        Some(Statement::Parity { islands, total, exit: exit.map(|exit| self.way(exit)) })
    }

    /// Where the takers need just what is on offer, the givers' other Channels are closed.
    fn shortage(&mut self, takers: &[Node], givers: &[Node]) -> Option<()> {
        let scratch = &self.scratch;
        let mut inlets = Vec::new();
        for &taker in takers {
            for to in
                scratch.neighbours(taker).into_iter().filter(|to| givers.binary_search(&to.node).is_err())
            {
                self.effects.explain_room(scratch, taker, to.channel);
                inlets.extend(Some(scratch.way(taker, to.channel)).filter(|way| way.room > 0 || way.marked));
            }
        }
        inlets.sort_unstable_by_key(|way| (way.from, way.to));
        givers.iter().for_each(|&giver| self.effects.explain_need(scratch, giver));
        let leaks = givers.iter().flat_map(|&giver| scratch.neighbours(giver));
        let leaks =
            leaks.filter(|to| takers.binary_search(&to.node).is_err() && scratch.room(to.channel) > 0);
        let closing: Vec<Message> =
            leaks.map(|to| Message::disable(to.channel, scratch.state.bounds(to.channel).min)).collect();
        let takers = self.needs_of(takers, scratch.before_step);
        let givers = self.needs_of(givers, scratch.unsupposed);
        let needed = takers.iter().map(|need| need.needs).sum();
        let offered = givers.iter().map(|need| need.needs).sum();
        let carried = inlets.iter().map(|way| way.room).sum();
        let closing = match u32::checked_sub(needed, offered + carried)? {
            0 => &closing[..],
            _ => &[],
        };
        self.add(Statement::Shortage { takers, needed, givers, offered, inlets, carried }, closing)
    }

    /// A pattern is told by what goes wrong without its conclusion, unless its rule has words of its own.
    fn pattern(&mut self, nodes: &[Node], channels: &[Channel], regions: &[Vec<Node>]) -> Option<()> {
        let largest_region = nodes.len() + regions.iter().map(Vec::len).sum::<usize>();
        if !self.keeps_form && self.fails(None, largest_region).is_some() {
            return Some(());
        }
        let board = self.scratch.board;
        let pattern = Statement::Pattern {
            islands: nodes.iter().map(|&node| board.cell(node)).collect(),
            channels: channels.iter().map(|&channel| board.channel(channel)).collect(),
            regions: regions
                .iter()
                .map(|region| region.iter().map(|&node| board.cell(node)).collect())
                .collect(),
        };
        self.add(pattern, &[])
    }
}
