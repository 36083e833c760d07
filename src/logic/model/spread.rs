//! The ways to spread a Node's bridges over its Channels.

use super::message::Bounds;

/// The bridges on each of up to four Channels.
pub type Spread = [u8; 4];

/// Calls `visit` with every spread within `bounds` that adds up to `total`, or to anything if
/// there is none. A Channel that is not there has the bounds 0 to 0.
pub fn spreads(bounds: &[Bounds; 4], total: Option<i32>, mut visit: impl FnMut(Spread)) {
    let [first, second, third, last] = *bounds;
    for a in (first.min..first.max + 1).rev() {
        for b in (second.min..second.max + 1).rev() {
            let Some(total) = total else {
                for c in (third.min..=third.max).rev() {
                    (last.min..=last.max).rev().for_each(|d| visit([a, b, c, d]));
                }
                continue;
            };
            let left = total - i32::from(a + b);
            let least = (left - i32::from(last.max)).max(third.min.into());
            let most = (left - i32::from(last.min)).min(third.max.into());
            (least..most + 1).rev().for_each(|c| visit([a, b, c as u8, (left - c) as u8]));
        }
    }
}
