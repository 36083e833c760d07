//! The picture of a player's position, with no argument on it.

use std::collections::BTreeMap;

use super::annotation::{Annotation, Badge, Lane, Tone};
use super::geometry::Geometry;
use super::timeline::Picture;
use crate::data::puzzle::{Mark, Position};
use crate::data::trace::Link;

/// The bridges and marks, with the islands that they finish or overfill.
pub(crate) fn picture_of(geometry: &dyn Geometry, position: &Position) -> Picture {
    let ends_of = |channel| geometry.ends(Link::Channel(channel));
    let counts: BTreeMap<[usize; 2], usize> = (position.played.iter())
        .filter(|bridge| bridge.count > 0)
        .filter_map(|bridge| Some((ends_of(bridge.channel)?, bridge.count.into())))
        .collect();
    let mut annotations = Vec::new();
    let mut totals = BTreeMap::<usize, usize>::new();
    for (&ends, &count) in &counts {
        annotations.push(Annotation::Bridges(ends, vec![Lane { tone: Tone::Settled, by: 0 }; count]));
        ends.iter().for_each(|&island| *totals.entry(island).or_default() += count);
    }
    for &Mark { channel, most } in &position.marks {
        let Some(ends) = ends_of(channel) else { continue };
        let crossed = geometry.through_sign(ends).is_some_and(|other| counts.contains_key(&other));
        annotations.push(Annotation::Limit { ends, most, tone: Tone::Settled, crossed });
    }
    for (island, total) in totals {
        match geometry.need(island) {
            Some(need) if total == need => annotations.push(Annotation::Node(island, Badge::Finished)),
            Some(need) if total > need => annotations.push(Annotation::Node(island, Badge::Stuck)),
            _ => {}
        }
    }
    Picture(annotations)
}
