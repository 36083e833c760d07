//! The position as a reader sees it. A reader takes in finished islands and crossing bridges at a
//! glance, whether or not a step has noted them.

use crate::data::trace::{Amount, Need, Sending, Way};
use crate::kinds::hashi::HashiBoard;
use crate::logic::model::{Bounds, Channel, Message, Neighbour, Node, Spread, State, spreads};

pub struct ScratchPosition<'a> {
    pub board: &'a HashiBoard,
    pub state: &'a mut State,
    /// The length of the trail before anything was supposed, by this step or by the chain that it is in.
    pub unsupposed: usize,
    /// The length of the trail before this step.
    pub before_step: usize,
}

impl ScratchPosition<'_> {
    pub fn now(&self) -> usize {
        self.state.trail().len()
    }

    /// What an island needed when the trail was `length` long.
    pub fn need_at(&self, node: Node, length: usize) -> Option<i32> {
        if length == self.now() {
            return self.state.need(node);
        }
        let bridges = self.state.network.channels_at(node).map(|at| self.state.bounds_before(at, length).min);
        Some(self.state.network.clue(node)? - bridges.map(i32::from).sum::<i32>())
    }

    pub fn needs(&self, node: Node) -> u32 {
        self.state.need(node).map_or(0, |need| need.max(0) as u32)
    }

    /// The room that the clues and the bridges left on a Channel when the trail was `length` long.
    fn visible_room_at(&self, channel: Channel, length: usize) -> u32 {
        let network = &self.state.network;
        let bridges = |channel| self.state.bounds_before(channel, length).min;
        let needs = network.ends(channel).into_iter().filter_map(|end| self.need_at(end, length));
        let room = needs.fold(i32::from(network.laws.max_bridges - bridges(channel)), i32::min);
        let is_crossed =
            || bridges(channel) == 0 && network.crossings(channel).any(|other| bridges(other) > 0);
        if room <= 0 || is_crossed() { 0 } else { room as u32 }
    }

    pub fn room_at(&self, channel: Channel, length: usize) -> u32 {
        match self.state.bounds_before(channel, length).free() {
            0 => 0,
            free => self.visible_room_at(channel, length).min(free as u32),
        }
    }

    pub fn room(&self, channel: Channel) -> u32 {
        self.room_at(channel, self.now())
    }

    pub fn has_bridge(&self, channel: Channel) -> bool {
        self.state.bounds(channel).min > 0
    }

    /// An island's neighbours in the order up, left, right, down.
    pub fn neighbours(&self, node: Node) -> Vec<Neighbour> {
        let mut neighbours = self.state.network.neighbours(node).to_vec();
        neighbours.sort_unstable_by_key(|to| self.board.cell(to.node));
        neighbours
    }

    /// Whether a reader must be told of the Channel: the board as it stood did not show it closed.
    pub fn is_worth_listing(&self, channel: Channel) -> bool {
        self.visible_room_at(channel, self.unsupposed) > 0
    }

    pub fn way(&self, from: Node, channel: Channel) -> Way {
        let room = self.room(channel);
        Way {
            from: self.board.cell(from),
            to: self.board.cell(self.state.network.other_end(channel, from)),
            room,
            marked: room < self.visible_room_at(channel, self.now()),
        }
    }

    pub fn ways(&self, node: Node) -> Vec<Way> {
        let listed = self.neighbours(node).into_iter().filter(|to| self.is_worth_listing(to.channel));
        listed.map(|to| self.way(node, to.channel)).collect()
    }

    pub fn need(&self, node: Node) -> Need {
        Need { island: self.board.cell(node), needs: self.needs(node) }
    }

    /// A message that does not hold yet, as seen from one end of its Channel.
    pub fn sending(&self, from: Node, message: Message) -> Sending {
        let channel = message.channel();
        let had = self.state.bounds(channel).min;
        let more = u32::from(message.bound().saturating_sub(had));
        let amount = match message.is_place() {
            true if more >= self.room(channel) => Amount::Exactly,
            true => Amount::AtLeast,
            false => Amount::AtMost,
        };
        let to = self.state.network.other_end(channel, from);
        Sending { from: self.board.cell(from), to: self.board.cell(to), had: had.into(), amount, more }
    }

    /// The room on an island's Channels less its need.
    pub fn spare(&self, node: Node) -> Option<i32> {
        let room: u32 = self.state.network.channels_at(node).map(|channel| self.room(channel)).sum();
        Some(room as i32 - self.state.need(node)?)
    }

    /// The bridges that an island's count forces.
    pub fn forced(&self, node: Node) -> Vec<Message> {
        let Some(spare) = self.spare(node).filter(|&spare| spare >= 0) else { return Vec::new() };
        let gain = |to: Neighbour| {
            let more = self.room(to.channel) as i32 - spare;
            (more > 0).then(|| Message::place(to.channel, self.state.bounds(to.channel).min + more as u8))
        };
        self.neighbours(node).into_iter().filter_map(gain).collect()
    }

    /// Every way to fill an island, each as the bridges that it adds.
    pub fn fillings(&self, node: Node) -> Vec<Vec<Message>> {
        let neighbours = self.neighbours(node);
        let mut rooms = [Bounds::exactly(0); 4];
        for (bounds, to) in rooms.iter_mut().zip(&neighbours) {
            bounds.max = self.room(to.channel) as u8;
        }
        let mut fillings = Vec::new();
        let add = |spread: Spread| {
            let gains = neighbours.iter().zip(spread).filter(|&(_, more)| more > 0);
            let place = |(to, more): (&Neighbour, u8)| {
                Message::place(to.channel, self.state.bounds(to.channel).min + more)
            };
            fillings.push(gains.map(place).collect());
        };
        spreads(&rooms, Some(self.needs(node) as i32), add);
        fillings
    }
}
