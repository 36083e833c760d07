//! One bridge would cross every way out of a region.

use super::region::{cite_border, exits, is_long, vacant_crossings, wake_crossing_nearby};
use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts};
use crate::logic::model::{Change, Channel, Message};

pub struct Wall;

facts! {
    pub struct Facts { size: usize, exits: usize }
}

impl Matcher for Wall {
    type Site = Channel;
    type Facts = Facts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "wall"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let network = &state.network;
        let flood = &mut context.scratch.flood;
        if !state.bounds(channel).is_vacant() || is_long(state, channel) {
            return;
        }
        // The last one adds nothing: alone, it would be found as a region's only way out.
        let tries = vacant_crossings(state, channel).count().saturating_sub(1);
        if tries == 0 || !context.scratch.group_cuts.may_split(state, vacant_crossings(state, channel)) {
            return;
        }
        let walls_off = |exit| {
            flood.separates(state, network.ends(exit), context.limits.size, |other| {
                network.cross(channel, other)
            })
        };
        if !vacant_crossings(state, channel).take(tries).any(walls_off) {
            return;
        }
        let size = flood.region().len();
        findings
            .conclude(Facts { size, exits: exits(state, flood).len() }, [Message::disable(channel, 0)])
            .justify(|grounds, _| cite_border(state, flood, grounds))
            .argue(|| [Point::Fails { first: None, largest_region: size }]);
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake_crossing_nearby(context.state, change, sites);
    }
}
