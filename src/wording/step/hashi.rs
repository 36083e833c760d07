//! Which phrase each statement about a Hashi board gets.

use super::parts::{AFTER_A_NUMBER, PLAIN, Parts, direction, sends, sends_with};
use super::reason_for_guess;
use crate::data::puzzle::Cell;
use crate::data::trace::{Assumption, Group, Need, Sending, Statement, Way};
use crate::wording::Datum;

/// How much of an argument is put into words. The picture shows all of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fullness {
    /// What is supposed, and where that ends.
    Ends,
    /// The forced bridges, too.
    Outline,
    /// What the bridges finish and cross, too.
    Effects,
    /// Why each bridge is forced, too, in few words.
    Links,
    /// The same in whole sentences.
    Full,
}

pub fn sentences(parts: Parts, argument: &[Statement], fullness: Fullness) -> Vec<Datum> {
    let mut text =
        Sentences { parts, is_supposed: parts.0.is_in_chain, fullness, sentences: Vec::with_capacity(2) };
    let sums_up_cases =
        fullness <= Fullness::Outline && matches!(argument.get(1), Some(Statement::Suppose { .. }));
    if !text.say_as_a_whole(argument) {
        for (index, statement) in argument.iter().enumerate() {
            let ends_case = argument.get(index + 1).is_none_or(|next| matches!(next, Statement::Case { .. }));
            if ends_case || fullness > Fullness::Ends || !matches!(statement, Statement::Count { .. }) {
                text.say(statement, &argument[..index], &argument[index..]);
            }
            if ends_case {
                text.end_of_case(argument, statement);
            }
            if matches!(statement, Statement::Choice { .. }) && sums_up_cases {
                text.cases_in_short(&argument[index..]);
                break;
            }
        }
        text.conclude_split(argument);
    }
    text.sentences.extend(reason_for_guess(argument));
    text.sentences
}

/// One sentence that says the same as the full text, for the arguments of easy steps.
pub fn brief(parts: Parts, argument: &[Statement]) -> Option<Datum> {
    let [Statement::Move { sends: moved }, reasons @ ..] = argument else { return None };
    let island = ("island", parts.island(moved.first()?.from));
    let sent = ("sends", sends_with(moved, PLAIN));
    Some(match reasons {
        [Statement::Count { needs, ways, .. }] => match total_room(ways) {
            _ if open(ways) == 1 => Datum::phrase("step.brief.only-way", [island, sent]),
            room if room == *needs => Datum::phrase("step.brief.just-enough", [island, sent]),
            room => Datum::phrase(
                "step.brief.count",
                [island, sent, ("needs", (*needs).into()), ("room", room.into())],
            ),
        },
        [Statement::WayOut { group, .. }] if group.dead_ends.is_empty() => {
            Datum::phrase("step.brief.way-out", [island, sent])
        }
        [Statement::Suppose { .. }, Statement::Loop { .. }] => {
            Datum::phrase("step.brief.no-loop", [island, sent])
        }
        _ => Datum::phrase("step.brief.seal", [island, sent, ("size", sealing(reasons)?.1.size.into())]),
    })
}

/// The supposition and the group, if the reason is just that filling a channel would finish its ends
/// and so cut off a group.
fn sealing(reasons: &[Statement]) -> Option<(Sending, &Group)> {
    let [Statement::Suppose { send }, Statement::Finished { islands }, Statement::CutOff { group }] = reasons
    else {
        return None;
    };
    (islands.len() == 2 && group.dead_ends.is_empty() && group.size > 1).then_some((*send, group))
}

fn total_room(ways: &[Way]) -> u32 {
    ways.iter().fold(0, |total, way| total.saturating_add(way.room))
}

fn open(ways: &[Way]) -> usize {
    ways.iter().filter(|way| way.room > 0).count()
}

struct Sentences<'a> {
    parts: Parts<'a>,
    /// Whether what is said only would be so.
    is_supposed: bool,
    fullness: Fullness,
    sentences: Vec<Datum>,
}

impl Sentences<'_> {
    fn add<const N: usize>(&mut self, key: &'static str, values: [(&'static str, Datum); N]) {
        self.sentences.push(Datum::phrase(key, values));
    }

    /// The key for what is so, or the one for what would be.
    fn key(&self, plain: &'static str, supposed: &'static str) -> &'static str {
        if self.is_supposed { supposed } else { plain }
    }

    /// Tells the arguments that read better in one breath than statement by statement. False for others.
    fn say_as_a_whole(&mut self, argument: &[Statement]) -> bool {
        let is_easy = self.parts.0.lettered.is_empty();
        match argument {
            [
                Statement::Assume { source: source @ (Assumption::Played | Assumption::Marked) },
                Statement::Move { sends },
            ] => {
                let key = if *source == Assumption::Played { "step.played" } else { "step.marked" };
                for send in sends {
                    self.add(key, [("channel", send.channel().into()), ("count", send.more.into())]);
                }
            }
            [Statement::Move { .. }, reason @ (Statement::Count { .. } | Statement::WayOut { .. })]
                if self.is_supposed =>
            {
                self.say(reason, &[], &[]);
            }
            [Statement::Move { sends }, Statement::Suppose { .. }, Statement::Loop { .. }] if is_easy => {
                self.moves(sends);
                self.add("step.no-loop", []);
            }
            [Statement::Move { sends }, reasons @ ..] if is_easy => {
                let Some((send, group)) = sealing(reasons) else { return false };
                let is_pair =
                    group.size == 2 && group.islands.contains(&send.from) && group.islands.contains(&send.to);
                self.moves(sends);
                let values =
                    [("more", send.more.into()), ("had", send.had.into()), ("size", group.size.into())];
                self.add(if is_pair { "step.seal-pair" } else { "step.seal" }, values);
            }
            _ => return false,
        }
        true
    }

    fn say(&mut self, statement: &Statement, before: &[Statement], from_here: &[Statement]) {
        let parts = self.parts;
        match statement {
            Statement::Finished { .. } | Statement::Needs { .. } | Statement::Crosses { .. }
                if self.fullness <= Fullness::Outline => {}
            Statement::Move { sends } => self.moves(sends),
            Statement::Suppose { .. } if self.fullness < Fullness::Full => {
                self.add("step.suppose-not", []);
                self.is_supposed = true;
            }
            Statement::Suppose { send } if self.is_supposed && !before.is_empty() => {
                self.suppose("step.suppose-within", &[*send], [])
            }
            Statement::Suppose { send } => self.suppose("step.suppose", &[*send], []),
            Statement::Case { sends } => {
                let earlier = before.iter().filter(|earlier| matches!(earlier, Statement::Case { .. }));
                self.suppose("step.case", sends, [("number", (earlier.count() + 1).into())]);
            }
            Statement::Count { island, needs, ways, sends } => self.count(*island, *needs, ways, sends),
            Statement::Choice { island, needs, .. } => {
                let cases = from_here.iter().filter(|later| matches!(later, Statement::Case { .. })).count();
                self.about(
                    self.key("step.choice", "step.if.choice"),
                    *island,
                    *needs,
                    [("cases", cases.into())],
                );
            }
            Statement::Finished { islands } => {
                let key = self.key("step.finished", "step.if.finishes");
                self.add(key, [("islands", parts.islands(islands.iter().copied()))]);
            }
            Statement::Needs { island, needs } => {
                self.about(self.key("step.needs", "step.if.needs"), *island, *needs, [])
            }
            Statement::Crosses { .. } if matches!(before.last(), Some(Statement::Crosses { .. })) => {}
            Statement::Crosses { .. } => self.crosses(before.last(), from_here),
            Statement::Clash { bridges } => {
                self.add(self.key("step.clash", "step.if.clash"), [("ways", parts.ways(bridges))])
            }
            Statement::Short { island, needs, ways } if open(ways) == 0 => {
                let key = match self.names_closed_ways(ways) {
                    true => "step.if.no-way-left",
                    false => self.key("step.stuck", "step.if.stuck"),
                };
                self.about(key, *island, *needs, [("closed", self.parts.closed(ways))]);
            }
            Statement::Short { island, needs, ways } => {
                let key = match self.names_closed_ways(ways) {
                    true => "step.if.little-left",
                    false => self.key("step.short", "step.if.short"),
                };
                self.about(
                    key,
                    *island,
                    *needs,
                    [("rooms", parts.rooms(ways)), ("closed", parts.closed(ways))],
                );
            }
            Statement::Excess { island, has } => {
                let values = [("island", parts.island(*island)), ("has", (*has).into())];
                self.add(self.key("step.excess", "step.if.excess"), values);
            }
            Statement::CutOff { group } => self.cut_off(group),
            Statement::WayOut { group, exit } => self.way_out(group, *exit),
            Statement::Loop { bridge, .. } => {
                self.add(self.key("step.loop", "step.if.loop"), [("way", parts.way(*bridge))])
            }
            Statement::Parity { islands, total, exit } => self.parity(statement, islands, *total, *exit),
            Statement::OddTotal { total } => self.add("step.odd-total", [("total", (*total).into())]),
            Statement::Shortage { .. } => self.shortage(statement),
            Statement::Pattern { islands, .. } => {
                self.add("step.pattern", [("islands", parts.islands(islands.iter().copied()))]);
            }
            Statement::Assume { .. }
            | Statement::Moves { .. }
            | Statement::Visit { .. }
            | Statement::Part { .. } => {}
        }
    }

    /// A sentence on an island and its need, with `further` values.
    fn about<const N: usize>(
        &mut self,
        key: &'static str,
        island: Cell,
        needs: u32,
        further: [(&'static str, Datum); N],
    ) {
        let own = [
            ("island", self.parts.island(island)),
            ("needs", needs.into()),
            ("placed", self.parts.placed(island, needs)),
        ];
        self.sentences.push(Datum::phrase(key, own.into_iter().chain(further)));
    }

    fn moves(&mut self, moved: &[Sending]) {
        for own in moved.chunk_by(|a, b| a.from == b.from) {
            let values = [("island", self.parts.island(own[0].from)), ("sends", sends(own))];
            self.add(self.key("step.move", "step.if.move"), values);
        }
    }

    fn suppose<const N: usize>(
        &mut self,
        key: &'static str,
        supposed: &[Sending],
        further: [(&'static str, Datum); N],
    ) {
        if let Some(first) = supposed.first() {
            let own = [("island", self.parts.island(first.from)), ("sends", sends(supposed))];
            self.sentences.push(Datum::phrase(key, own.into_iter().chain(further)));
        }
        self.is_supposed = true;
    }

    /// A case of a split may reach the move from the other end of its channel.
    fn end_of_case(&mut self, argument: &[Statement], last: &Statement) {
        if let [Statement::Move { sends: moved }, Statement::Choice { .. }, ..] = argument
            && let Statement::Count { sends, .. } | Statement::Case { sends } = last
            && let Some(first) = moved.first().filter(|first| sends.iter().any(|send| send.to == first.from))
        {
            let direction = ("direction", direction(first.to, first.from));
            let sender = ("sender", self.parts.island(first.to));
            self.add("step.other-end", [("island", self.parts.island(first.from)), sender, direction]);
        }
    }

    /// After the cases of a split that supposes nothing, the move that they agree on.
    fn conclude_split(&mut self, argument: &[Statement]) {
        if let [Statement::Move { sends: moved }, Statement::Choice { .. }, ..] = argument
            && let Some(first) = moved.first()
        {
            self.add("step.either-way", [("island", self.parts.island(first.from))]);
        }
    }

    fn cases_in_short(&mut self, cases: &[Statement]) {
        let mut failures = Vec::new();
        for statement in cases {
            let failure = match statement {
                Statement::Short { island, .. } => {
                    Datum::phrase("step.if.case-short", [("island", self.parts.island(*island))])
                }
                Statement::CutOff { group } => {
                    Datum::phrase("step.if.case-cut-off", [("anchor", self.parts.island(group.anchor))])
                }
                Statement::Loop { .. } => Datum::phrase("step.if.case-loop", []),
                _ => continue,
            };
            if !failures.contains(&failure) {
                failures.push(failure);
            }
        }
        self.add("step.if.cases", [("failures", failures.into())]);
    }

    /// In a chain, what closed an island's ways may lie several links back, so they are named.
    fn names_closed_ways(&self, ways: &[Way]) -> bool {
        self.parts.0.is_in_chain && open(ways) < ways.len()
    }

    fn count(&mut self, island: Cell, needs: u32, ways: &[Way], sent: &[Sending]) {
        let room = total_room(ways);
        let spare = room.saturating_sub(needs);
        let (gaining, others): (Vec<Way>, Vec<Way>) =
            ways.iter().partition(|way| sent.iter().any(|send| send.to == way.to));
        let gains_one_each =
            sent.iter().all(|send| send.more == 1) && gaining.iter().all(|way| way.room == spare + 1);
        let key = if self.fullness < Fullness::Full && self.is_supposed {
            match spare {
                0 if open(ways) > 1 && self.fullness > Fullness::Outline => "step.if.all-room",
                _ if self.fullness < Fullness::Links => "step.if.must-send",
                _ if open(ways) == 1 => "step.if.only-way-in-short",
                _ if sent.len() == 1 => "step.if.the-rest-in-short",
                _ => "step.if.count-in-short",
            }
        } else if open(ways) == 1 && self.names_closed_ways(ways) {
            "step.if.last-way"
        } else if open(ways) == 1 {
            self.key("step.count.only-way", "step.if.only-way")
        } else if spare == 0 && self.names_closed_ways(ways) {
            "step.if.just-enough-left"
        } else if spare == 0 {
            self.key("step.count.just-enough", "step.if.just-enough")
        } else if sent.len() == 1 {
            self.key("step.count.the-rest", "step.if.the-rest")
        } else if gains_one_each {
            self.key("step.count.no-way-spared", "step.if.count")
        } else {
            self.key("step.count.little-spared", "step.if.count")
        };
        let values = [
            ("sends", sends(sent)),
            ("direction", gaining.iter().map(|way| direction(way.from, way.to)).collect()),
            ("others", self.parts.rooms(&others)),
            ("rooms", self.parts.rooms(ways)),
            ("closed", self.parts.closed(ways)),
            ("room", room.into()),
            ("spare", spare.into()),
            ("rest", needs.saturating_sub(1).into()),
        ];
        self.about(key, island, needs, values);
    }

    /// The crossings of several new bridges make one sentence, which is said at the first of them.
    fn crosses(&mut self, previous: Option<&Statement>, statements: &[Statement]) {
        let crossings = statements.iter().map_while(|statement| match statement {
            Statement::Crosses { crossed, .. } => Some(crossed),
            _ => None,
        });
        let (named, unnamed): (Vec<_>, Vec<_>) =
            crossings.clone().partition(|crossed| Statement::names_each_of(crossed));
        let mut ways = self.parts.blocked(&mut Vec::from_iter(named.into_iter().flatten().copied()));
        let others: usize = unnamed.iter().map(|crossed| crossed.len()).sum();
        let further = ("further", Datum::from(!ways.is_empty()));
        ways.extend(
            (others > 0).then(|| Datum::phrase("step.many-ways", [("count", others.into()), further])),
        );
        let ways = ("ways", Datum::from(ways));
        match previous {
            _ if !self.is_supposed => self.add("step.crosses", [ways]),
            Some(Statement::Finished { .. } | Statement::Needs { .. }) | None => {
                self.bridges_cross(statements, ways)
            }
            Some(_) => self.add("step.if.crosses", [ways]),
        }
    }

    /// Says which bridges block the `ways`, where they were not the last thing spoken of.
    fn bridges_cross(&mut self, statements: &[Statement], ways: (&'static str, Datum)) {
        let bridges = Vec::from_iter(statements.iter().map_while(|statement| match statement {
            Statement::Crosses { bridge, .. } => Some([bridge.from, bridge.to]),
            _ => None,
        }));
        let sender =
            self.parts.0.lettered.iter().find(|island| bridges.iter().all(|ends| ends.contains(island)));
        let count = ("bridges", Datum::from(bridges.len()));
        let Some(&sender) = sender else { return self.add("step.if.new-bridge-crosses", [ways, count]) };
        let directions =
            bridges.iter().map(|&[one, other]| direction(sender, if one == sender { other } else { one }));
        let island = ("island", self.parts.island(sender));
        self.add("step.if.bridge-crosses", [ways, count, island, ("directions", directions.collect())]);
    }

    fn cut_off(&mut self, group: &Group) {
        let parts = self.parts;
        let is_hard = !parts.0.lettered.is_empty();
        if !group.dead_ends.is_empty() {
            let [subject, several] = parts.group(group);
            self.add("step.if.dead-ends", [subject, several, self.dead_ends_of(group)]);
            self.explain_dead_ends(group);
            self.add("step.if.dead-end-cut-off", parts.group(group));
        } else if is_hard
            && self.is_supposed
            && group.size > 1
            && !parts.lists(group)
            && !group.closed.is_empty()
        {
            // Only the words can tell that a larger group has no way out besides those that the picture closes.
            self.add("step.if.shut-in", parts.group(group));
        } else {
            self.add(self.key("step.cut-off", "step.if.cut-off"), parts.group(group));
        }
    }

    fn dead_ends_of(&self, group: &Group) -> (&'static str, Datum) {
        ("dead", self.parts.islands(group.dead_ends.iter().map(|way| way.to)))
    }

    fn explain_dead_ends(&mut self, group: &Group) {
        let dead = self.dead_ends_of(group);
        self.add(if dead.1.amount() == 1 { "step.dead-end" } else { "step.dead-end-each" }, [dead]);
        let mut joined: Vec<Cell> = group.dead_ends.iter().map(|way| way.to).collect();
        joined.retain(|&island| self.parts.0.clues.clue(island) > Some(1));
        if !joined.is_empty() && self.fullness > Fullness::Outline {
            self.add("step.dead-end-behind", [("dead", self.parts.islands(joined))]);
        }
    }

    fn way_out(&mut self, group: &Group, exit: Way) {
        let parts = self.parts;
        let way = || [("island", parts.island(exit.from)), ("direction", direction(exit.from, exit.to))];
        if !group.dead_ends.is_empty() {
            if self.is_supposed {
                self.add("step.if.move-one", way());
            }
            let values = way().into_iter().chain(parts.group(group)).chain([self.dead_ends_of(group)]);
            self.sentences.push(Datum::phrase("step.dead-ends", values));
            self.explain_dead_ends(group);
            if self.fullness == Fullness::Full {
                let direction = ("direction", AFTER_A_NUMBER.of(exit.from, exit.to));
                self.add("step.dead-ends-move", [("island", parts.island(exit.from)), direction]);
            }
            return;
        }
        match (self.is_supposed, group.size) {
            (false, 1) => self.add("step.way-out", []),
            (false, size) => self.add("step.group-way-out", [("size", size.into())]),
            (true, 1) => self.add("step.if.lone-way-out", way()),
            (true, _) => {
                let values = way().into_iter().chain(parts.group(group));
                self.sentences.push(Datum::phrase("step.if.way-out", values));
            }
        }
    }

    fn parity(&mut self, statement: &Statement, islands: &[Need], total: u32, exit: Option<Way>) {
        let odd = ("odd", Datum::from(total % 2));
        if statement.is_wide_sum() || (self.fullness <= Fullness::Outline && islands.len() > 1) {
            let anchor = ("anchor", self.parts.island(islands[0].island));
            self.add(
                self.key("step.parity-wide", "step.if.parity-wide"),
                [("size", islands.len().into()), anchor, ("total", total.into()), odd.clone()],
            );
        } else {
            let key = match islands.len() {
                1 => self.key("step.parity-alone", "step.if.parity-alone"),
                _ => self.key("step.parity", "step.if.parity"),
            };
            let (islands, sum) = self.parts.needs(islands, total);
            self.add(key, [("islands", islands), ("sum", sum), odd.clone()]);
        }
        if self.fullness > Fullness::Ends {
            self.add("step.parity-inside", []);
        }
        match exit {
            Some(exit) => {
                self.add("step.parity-exit", [("way", self.parts.way(exit)), ("room", exit.room.into()), odd])
            }
            None => self.add(self.key("step.parity-closed", "step.if.parity-closed"), []),
        }
    }

    fn shortage(&mut self, statement: &Statement) {
        let Statement::Shortage { takers, needed, givers, offered, inlets, carried } = statement else {
            return;
        };
        let parts = self.parts;
        let is_wide = statement.is_wide_sum() || (self.fullness <= Fullness::Outline && takers.len() > 1);
        if let Some(first) = takers.first().filter(|_| is_wide) {
            let values = [
                ("size", takers.len().into()),
                ("anchor", parts.island(first.island)),
                ("needed", (*needed).into()),
            ];
            self.add(self.key("step.takers-wide", "step.if.takers-wide"), values);
            self.add(
                self.key("step.givers-wide", "step.if.givers-wide"),
                [("offered", (*offered).into()), ("carried", (*carried).into())],
            );
        } else {
            let (givers, spent): (Vec<Need>, Vec<Need>) = givers.iter().partition(|giver| giver.needs > 0);
            let several = ("several", Datum::from(takers.len() > 1));
            let has_givers = ("givers", Datum::from(!givers.is_empty()));
            let (names, sum) = parts.needs(takers, *needed);
            self.add(
                self.key("step.takers", "step.if.takers"),
                [("takers", names.clone()), ("sum", sum), ("needed", (*needed).into())],
            );
            // Outside a chain, a statement of its own has said so.
            if parts.0.is_in_chain && !spent.is_empty() {
                self.add(
                    "step.if.spent",
                    [("islands", parts.islands(spent.iter().map(|giver| giver.island)))],
                );
            }
            if !givers.is_empty() {
                let (names, sum) = parts.needs(&givers, *offered);
                self.add(
                    self.key("step.givers", "step.if.givers"),
                    [("givers", names), ("sum", sum), several.clone()],
                );
            }
            let takers = ("takers", names);
            let inlet = |way: &Way| {
                let place =
                    [("direction", AFTER_A_NUMBER.of(way.from, way.to)), ("island", parts.island(way.from))];
                Datum::phrase("step.room-from", place.into_iter().chain([("room", way.room.into())]))
            };
            let inlets = ("inlets", inlets.iter().filter(|way| way.room > 0).map(inlet).collect());
            match *carried {
                0 => self.add(self.key("step.no-inlets", "step.if.no-inlets"), [takers, has_givers]),
                _ if self.fullness < Fullness::Full => {
                    self.add("step.inlets-in-short", [takers, ("carried", (*carried).into())])
                }
                _ => self.add(
                    self.key("step.inlets", "step.if.inlets"),
                    [takers, has_givers, inlets, ("carried", (*carried).into())],
                ),
            }
        }
        let key = match statement.is_impossibility() {
            true => self.key("step.too-few", "step.if.too-few"),
            false => "step.if.nothing-spared",
        };
        self.add(key, [("available", offered.saturating_add(*carried).into())]);
    }
}
