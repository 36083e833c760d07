//! A part of the staircase with one way in, or one way out.

use super::part::{cite_border, fill};
use crate::data::trace::PartShape;
use crate::kinds::stairs::sides::other_side;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message};

/// No part larger than this is looked for, whatever a rule file allows.
const LARGEST_PART: usize = 64;

pub struct OneDoor;

facts! {
    pub struct Facts { size: usize, way_in: bool }
}

impl Matcher for OneDoor {
    type Site = Channel;
    type Facts = Facts;

    fn name(&self) -> &str {
        "one-door"
    }

    fn find(&self, context: &mut Context, door: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        if !state.bounds(door).is_open() {
            return;
        }
        let [out, into] = state.network.ends(door);
        let most = context.limits.size.min(LARGEST_PART);
        for (inside, outside) in [(out, into), (into, out)] {
            let is_small =
                fill(state, flood, inside, most, |other| other != door && state.bounds(other).max > 0);
            if is_small && !flood.contains(other_side(outside)) {
                findings
                    .conclude(
                        Facts { size: flood.region().len(), way_in: inside == into },
                        [Message::place(door, 1)],
                    )
                    .justify(|grounds, _| cite_border(state, flood, grounds))
                    .argue(|| {
                        [Point::Part(if inside == into { PartShape::OneWayIn } else { PartShape::OneWayOut })]
                    });
            }
        }
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}
