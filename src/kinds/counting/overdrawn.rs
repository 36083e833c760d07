//! A Node that has too many bridges, or cannot get enough.

use super::common::Tag;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts, overdrawn_premises};
use crate::logic::model::{Change, Node};

pub struct Overdrawn;

facts! {
    pub struct Facts { clue: i32, need: i32, room: i32, placed: i32, neighbours: usize, way_in: bool }
}

impl Matcher for Overdrawn {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::COUNTING;

    fn name(&self) -> &str {
        "overdrawn"
    }

    fn find(&self, context: &mut Context, island: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let room = state.room(island);
        let Some(need) = state.need(island).filter(|&need| need < 0 || need > room) else { return };
        let clue = state.network.clue(island).unwrap_or(0);
        let neighbours = state.network.neighbours(island).len();
        findings
            .contradict(Facts {
                clue,
                need,
                room,
                placed: clue - need,
                neighbours,
                way_in: Tag::of(state, island).way_in,
            })
            .justify(|grounds, _| {
                grounds.clues.push(island);
                overdrawn_premises(state, island, &mut grounds.premises);
            })
            .argue(|| [Point::Overdrawn(island)]);
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        sites.add_all(context.state.network.ends(change.channel()));
    }
}
