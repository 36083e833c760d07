//! A bridge closes the Channels that it meets at its Intersections.

use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts};
use crate::logic::model::{Change, Channel, Message};

pub struct Crossing;

facts! {
    pub struct Facts {
        /// A crossed Channel has a bridge too, which is a contradiction.
        built: bool,
    }
}

impl Matcher for Crossing {
    type Site = Channel;
    type Facts = Facts;
    const PROMISES: Promises = Promises::COUNTING;

    fn name(&self) -> &str {
        "crossing"
    }

    fn find(&self, context: &mut Context, bridge: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let network = &state.network;
        if state.bounds(bridge).min == 0 {
            return;
        }
        if let Some(built) = network.crossings(bridge).find(|&crossed| state.bounds(crossed).min > 0) {
            return findings
                .contradict(Facts { built: true })
                .justify(|grounds, _| {
                    grounds.premises.extend([bridge, built].map(|channel| Message::place(channel, 1)))
                })
                .argue(|| [Point::Clash([bridge, built])]);
        }
        let vacant = network.crossings(bridge).filter(|&crossed| state.bounds(crossed).max > 0);
        findings
            .conclude(Facts { built: false }, vacant.map(|crossed| Message::disable(crossed, 0)))
            .justify(|grounds, _| grounds.premises.push(Message::place(bridge, 1)))
            .argue(|| [Point::Crossing(bridge)]);
    }

    fn survey(&self, context: &mut Context, _: &[Channel], sites: &mut Sites<Channel>) {
        context.state.trail().iter().for_each(|&change| self.wake(context, change, sites));
    }

    fn wake(&self, _: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        if change.is_first_bridge() {
            sites.add(change.channel());
        }
    }
}
