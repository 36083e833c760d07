//! The ways to spread a Node's bridges over its Channels.

use super::message::Bounds;

/// The bridges on each of up to four Channels.
pub type Spread = [u8; 4];

/// Calls `visit` with every spread within `bounds` that adds up to `total`, or to anything if
/// there is none. A Channel that is not there has the bounds 0 to 0.
pub fn spreads(bounds: &[Bounds; 4], total: Option<i32>, mut visit: impl FnMut(Spread)) {
    let [first, second, third, last] = *bounds;
    for a in (first.min..=first.max).rev() {
        for b in (second.min..=second.max).rev() {
            for c in (third.min..=third.max).rev() {
                match total.map(|total| total - i32::from(a + b + c)) {
                    None => (last.min..=last.max).rev().for_each(|d| visit([a, b, c, d])),
                    Some(d) if (last.min.into()..=last.max.into()).contains(&d) => visit([a, b, c, d as u8]),
                    Some(_) => {}
                }
            }
        }
    }
}
