//! The statements about one island or one channel.

use std::collections::BTreeSet;

use super::position::{Checked, Position, expect, require};
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Amount, Link, Sending, Statement, Step, Way};

/// The `sends` must say just what the step concludes. A player's entry is given whole.
pub(super) fn check_move(position: &mut Position, step: &Step, sends: &[Sending], is_entry: bool) -> Checked {
    let widest = position.board.most;
    let mut unsaid = BTreeSet::new();
    for bound in &step.concludes {
        unsaid.extend((bound.min > 0).then_some((bound.link, true)));
        unsaid.extend((bound.max < widest).then_some((bound.link, false)));
    }
    position.spend(sends.len() * step.concludes.len())?;
    for &send in sends {
        let channel = send.channel();
        let bound = step.concludes.iter().find(|bound| bound.link == Link::Channel(channel));
        let bound = bound.ok_or_else(|| format!("the step concludes nothing about {channel}"))?;
        let link = position.board.link(bound.link)?;
        let had = if is_entry { 0 } else { position.range(link).min };
        let is_lower = send.amount != Amount::AtMost;
        let concluded = if is_lower { bound.min } else { bound.max };
        expect(send.had, had.into(), || format!("the bridges on {channel}"))?;
        expect(send.more, concluded.saturating_sub(had).into(), || {
            format!("the further bridges on {channel}")
        })?;
        require(unsaid.remove(&(bound.link, is_lower)), || {
            format!("the step sets no such bound on {channel}")
        })?;
        if send.amount == Amount::Exactly && bound.max == bound.min {
            unsaid.remove(&(bound.link, false));
        } else if !is_entry {
            check_amount(position, link, send)?;
        }
    }
    require(unsaid.is_empty(), || "its move leaves out a conclusion".to_owned())
}

/// "Exactly" says that no room is left.
fn check_amount(position: &mut Position, link: usize, send: Sending) -> Checked {
    let is_full = i64::from(send.more) >= position.room(link)?;
    require(send.amount != Amount::Exactly || is_full, || format!("{} has room for more", send.channel()))
}

/// The supposition must be the opposite of the step's one conclusion.
pub(super) fn suppose(position: &mut Position, step: &Step, send: Sending) -> Checked {
    let (link, supposed) = position.check_sending(send)?;
    let widest = position.board.most;
    let is_opposite = match step.concludes[..] {
        [bound] if bound.link != Link::Channel(send.channel()) => false,
        [bound] if send.amount == Amount::AtMost => {
            bound.max == widest && i64::from(bound.min) == supposed + 1
        }
        [bound] => bound.min == 0 && i64::from(bound.max) == supposed - 1,
        _ => false,
    };
    require(is_opposite, || "what it supposes is not the opposite of what the step concludes".to_owned())?;
    check_amount(position, link, send)?;
    position.send(send)
}

/// Checks an island's need and that `ways` has all of its room. Returns the room less the need.
pub(super) fn check_ways(position: &mut Position, island: Cell, needs: u32, ways: &[Way]) -> Checked<i64> {
    position.check_need(island, needs)?;
    let mut listed = BTreeSet::new();
    for &way in ways {
        let is_own = way.from == island && listed.insert(position.check_way(way)?);
        require(is_own, || format!("{} is not a further way of {island}", way.channel()))?;
    }
    for &link in &position.board.links_at[position.node(island)?] {
        let is_accounted = listed.contains(&link) || position.room(link)? == 0;
        require(is_accounted, || format!("it leaves out {}", position.board.name(link)))?;
    }
    Ok(ways.iter().map(|way| i64::from(way.room)).sum::<i64>() - i64::from(needs))
}

/// A channel must take all its room but what the island has to `spare`. A step's own move may claim less.
pub(super) fn check_forced(
    position: &mut Position,
    island: Cell,
    spare: i64,
    sends: &[Sending],
    is_supposed: bool,
) -> Checked {
    for &send in sends {
        let channel = send.channel();
        let (link, _) = position.check_sending(send)?;
        let forced = position.room(link)? - spare;
        let is_forced =
            send.from == island && send.amount != Amount::AtMost && i64::from(send.more) <= forced;
        require(is_forced, || format!("the count of {island} does not force that much on {channel}"))?;
        if is_supposed {
            expect(send.more, forced, || format!("the bridges forced on {channel}"))?;
            check_amount(position, link, send)?;
        }
    }
    sends.iter().filter(|_| is_supposed).try_for_each(|&send| position.send(send))
}

/// The `cases` must be just the ways to fill the island.
pub(super) fn check_cases_are_all(position: &mut Position, island: Cell, cases: &[&[Statement]]) -> Checked {
    let node = position.node(island)?;
    let links = &position.board.links_at[node];
    let mut fillings: Vec<Vec<i64>> = vec![Vec::new()];
    for &link in links {
        let room = position.room(link)?;
        let longer =
            |filling: &Vec<i64>| Vec::from_iter((0..=room).map(|more| [&filling[..], &[more]].concat()));
        fillings = fillings.iter().flat_map(longer).collect();
    }
    fillings.retain(|filling| Some(filling.iter().sum()) == position.need(node));
    let mut said = Vec::new();
    for case in cases {
        let Some(Statement::Case { sends }) = case.first() else { continue };
        let mut filling = vec![0; links.len()];
        for &send in sends {
            let (link, _) = position.check_sending(send)?;
            let side = links
                .iter()
                .position(|&own| own == link)
                .filter(|_| send.from == island && send.amount != Amount::AtMost);
            filling[side.ok_or_else(|| format!("a case does not fill {island}"))?] += i64::from(send.more);
        }
        said.push(filling);
    }
    said.sort_unstable();
    require(said == fillings, || format!("its cases are not the {} ways to fill {island}", fillings.len()))
}

pub(super) fn check_crossing(position: &mut Position, bridge: Channel, crossed: Way) -> Checked {
    let link = position.board.link(bridge)?;
    let other = position.check_way(crossed)?;
    position.spend(position.board.crossing[other].len())?;
    let crosses = position.range(link).min > 0 && position.board.crossing[other].contains(&link);
    require(crosses, || format!("no bridge on {bridge} crosses {}", crossed.channel()))
}
