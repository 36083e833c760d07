//! The facts and words that the templates of users' rule files may name, read from a step's argument and
//! the position before it. `docs/rules.md` says what each means.

use super::scratch::ScratchPosition;
use crate::data::puzzle::{self, Cell};
use crate::data::trace::{Amount, Group, Need, Sending, Statement, Step, Way};
use crate::kinds::board::{Asker, Board, Fields};
use crate::kinds::counting::Tag;
use crate::kinds::hashi::HashiBoard;
use crate::kinds::template_words::{fields, move_words};
use crate::logic::model::{Channel, Neighbour, Node, State};
use crate::wording::{Datum, PatternNames};

pub fn template_words(board: &HashiBoard, state: &mut State, step: &Step, asker: Asker) -> Fields {
    state.update_groups();
    let now = state.trail().len();
    let reader = FieldReader {
        board,
        step,
        scratch: ScratchPosition { board, state, unsupposed: now, before_step: now },
    };
    let mut words = match asker.matcher {
        "options-seal" | "options-starve" | "options-wall" | "options-clash" => reader.options(),
        "seal" => reader.seal(),
        "wall" => fields([("exits", crossed(&step.argument).count().into())]),
        _ => Vec::new(),
    };
    words.extend(step.argument.iter().flat_map(|statement| reader.statement(statement, asker.pattern)));
    let island = step.argument.iter().flat_map(Statement::named).next().and_then(|cell| board.node_at(cell));
    words.extend(island.into_iter().flat_map(|island| reader.island(island)));
    words.push(("clues".into(), step.islands.as_ref().map_or(0, Vec::len).into()));
    words
}

pub fn node_words(board: &HashiBoard, state: &State, cell: Cell) -> Datum {
    let node = board.node_at(cell);
    Datum::Record(fields([
        ("at", cell.into()),
        ("number", node.and_then(|node| state.network.clue(node)).unwrap_or(0).into()),
        ("left", node.and_then(|node| state.need(node)).unwrap_or(0).into()),
    ]))
}

fn crossed(statements: &[Statement]) -> impl Iterator<Item = Way> {
    statements.iter().flat_map(|statement| match statement {
        Statement::Crosses { crossed, .. } => crossed.clone(),
        _ => Vec::new(),
    })
}

/// The islands whose need the supposed bridges use up, in part or whole.
fn drained(statements: &[Statement]) -> impl Iterator<Item = Cell> {
    let is_effect =
        |statement: &&Statement| matches!(statement, Statement::Finished { .. } | Statement::Needs { .. });
    statements.iter().filter(is_effect).flat_map(Statement::named)
}

fn room(ways: &[Way]) -> u64 {
    ways.iter().map(|way| u64::from(way.room)).sum()
}

struct FieldReader<'a> {
    board: &'a HashiBoard,
    step: &'a Step,
    scratch: ScratchPosition<'a>,
}

impl FieldReader<'_> {
    fn nodes(&self, cells: impl IntoIterator<Item = Cell>) -> Datum {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| node_words(self.board, self.scratch.state, cell)).collect()
    }

    fn channels(&self, places: impl IntoIterator<Item = puzzle::Channel>) -> Datum {
        let channels = places.into_iter().filter_map(|place| self.board.channel_at(place).ok());
        let channels = self.scratch.state.network.channels_in_reading_order(channels);
        channels.into_iter().map(|channel| self.board.channel_words(self.scratch.state, channel)).collect()
    }

    fn ways(&self, ways: impl IntoIterator<Item = Way>) -> Datum {
        self.channels(ways.into_iter().map(Way::channel))
    }

    fn statement(&self, statement: &Statement, pattern: Option<&PatternNames>) -> Fields {
        match statement {
            Statement::Crosses { bridge, .. } if !self.step.argument.iter().any(Statement::is_sum) => {
                fields([
                    ("bridge", self.channels([*bridge])),
                    ("crossed", self.ways(crossed(&self.step.argument))),
                ])
            }
            Statement::Clash { bridges: [one, other] } => fields([
                ("bridge", self.ways([*one])),
                ("crossed", self.ways([*other])),
                ("built", true.into()),
            ]),
            Statement::CutOff { group } | Statement::WayOut { group, .. } => self.group(group),
            Statement::Loop { islands, bridge } => {
                let members = self.nodes(islands.iter().copied());
                fields([
                    ("members", members),
                    ("size", islands.len().into()),
                    ("bridge", self.ways([*bridge])),
                ])
            }
            Statement::Parity { islands, total, exit } => fields([
                ("members", self.nodes(islands.iter().map(|need| need.island))),
                ("needs", islands.iter().map(|need| need.needs).collect()),
                ("need", (*total).into()),
                ("odd", (total % 2).into()),
                ("free", room(exit.as_slice()).into()),
            ]),
            Statement::OddTotal { total } => {
                fields([("total", (*total).into()), ("size", self.scratch.state.network.node_count().into())])
            }
            Statement::Shortage { takers, givers, .. } => self.sum(takers, givers),
            Statement::Pattern { islands, channels, regions } => {
                let Some(names) = pattern else { return Vec::new() };
                let islands =
                    names.islands.iter().zip(islands).map(|(name, &cell)| (name, self.nodes([cell])));
                let channels =
                    names.channels.iter().zip(channels).map(|(name, &at)| (name, self.channels([at])));
                let regions = names.regions.iter().zip(regions).filter_map(|(name, members)| {
                    Some((
                        name.as_ref()?,
                        Datum::Record(self.region(*members.first()?, members, members.len())),
                    ))
                });
                islands
                    .chain(channels)
                    .chain(regions)
                    .map(|(name, word)| (name.clone().into(), word))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn island(&self, island: Node) -> Fields {
        let scratch = &self.scratch;
        let state = &*scratch.state;
        let most = u32::from(state.network.laws.max_bridges);
        let clue = state.network.clue(island).unwrap_or(0);
        let need = state.need(island).unwrap_or(0);
        let neighbours = scratch.neighbours(island);
        let capacity = |to: &Neighbour| u32::from(state.bounds(to.channel).min) + scratch.room(to.channel);
        let reachable = Vec::from_iter(neighbours.iter().filter(|to| capacity(to) > 0));
        let singles = Vec::from_iter(reachable.iter().filter(|to| state.network.clue(to.node) == Some(1)));
        let open = Vec::from_iter(neighbours.iter().filter(|to| scratch.room(to.channel) > 0));
        let room: u32 = open.iter().map(|to| scratch.room(to.channel)).sum();
        let messages = self.board.messages(&self.step.concludes);
        let gain = |to: &Neighbour| {
            messages.iter().find(|message| message.channel() == to.channel && message.is_place())
        };
        let offer = |to: &&Neighbour| Datum::Record(self.offer(**to));
        let mut words = fields([
            ("island", self.nodes([self.board.cell(island)])),
            ("clue", clue.into()),
            ("need", need.into()),
            ("placed", (clue - need).into()),
            ("room", room.into()),
            ("slack", (room as i32 - need).into()),
            ("neighbours", neighbours.len().into()),
            ("reachable", reachable.len().into()),
            ("open", open.len().into()),
            ("limited", reachable.iter().filter(|to| capacity(to) < most).count().into()),
            ("ones", singles.len().into()),
            ("singles", self.nodes(singles.iter().map(|to| self.board.cell(to.node)))),
            ("borders", Tag::of(state, island).borders.into()),
            ("max_bridges", most.into()),
            ("offers", open.iter().map(offer).collect()),
            ("others", open.iter().filter(|to| gain(to).is_none()).map(offer).collect()),
        ]);
        if matches!(self.step.argument[..], [_, Statement::Count { .. }]) {
            let moved = |to: &Neighbour| {
                Some(Datum::Record(
                    [self.offer(*to), move_words(self.board, state, *gain(to)?, &[to.channel])].concat(),
                ))
            };
            words.push(("moves".into(), neighbours.iter().filter_map(moved).collect()));
        }
        words
    }

    fn offer(&self, to: Neighbour) -> Fields {
        let state = &*self.scratch.state;
        let free = self.scratch.room(to.channel) as i32;
        let had = state.bounds(to.channel).min;
        let is_limited = i32::from(had) + free < state.network.laws.max_bridges.into();
        let cramped = match state.need(to.node).filter(|&need| is_limited && need == free) {
            need @ Some(_) if need == state.network.clue(to.node) => 1,
            Some(1) => 2,
            _ => 0,
        };
        let neighbour = self.nodes([self.board.cell(to.node)]);
        fields([
            ("neighbour", neighbour),
            ("free", free.into()),
            ("had", had.into()),
            ("cramped", cramped.into()),
        ])
    }

    fn region(&self, anchor: Cell, members: &[Cell], size: usize) -> Fields {
        fields([
            ("members", self.nodes(members.iter().copied())),
            ("anchor", self.nodes([anchor])),
            ("size", size.into()),
            ("behind", size.saturating_sub(1).into()),
            ("outside", self.scratch.state.network.node_count().saturating_sub(size).into()),
        ])
    }

    fn group(&self, group: &Group) -> Fields {
        let state = &*self.scratch.state;
        let clue = |cell| state.network.clue(self.board.node_at(cell)?);
        let members = Vec::from_iter(group.islands.iter().filter_map(|&cell| self.board.node_at(cell)));
        let is_joined = members.windows(2).all(|pair| state.groups().are_joined([pair[0], pair[1]]));
        let is_crossed =
            |way: &Way| crossed(&self.step.argument).any(|other| other.channel() == way.channel());
        let was_open =
            |way: &Way| self.board.channel_at(way.channel()).is_ok_and(|at| self.scratch.room(at) > 0);
        let exits = group.closed.iter().copied().filter(was_open);
        let mut words = self.region(group.anchor, &group.islands, group.size as usize);
        words.extend(fields([
            ("finished", members.iter().all(|&member| state.need(member) == Some(0)).into()),
            ("joined", is_joined.into()),
            ("dead_ends", self.nodes(group.dead_ends.iter().map(|way| way.to))),
            ("lone", group.dead_ends.iter().all(|way| clue(way.to) == Some(1)).into()),
            ("exits", self.ways(exits.clone())),
            ("closed", self.ways(exits.filter(|way| !is_crossed(way)))),
        ]));
        words
    }

    fn supposition(&self) -> Option<Sending> {
        self.step.argument.iter().find_map(|statement| match statement {
            Statement::Suppose { send } => Some(*send),
            _ => None,
        })
    }

    fn seal(&self) -> Fields {
        let Some(send) = self.supposition() else { return Vec::new() };
        fields([
            ("ends", self.nodes([send.from, send.to])),
            ("filled", send.had.saturating_add(send.more).into()),
        ])
    }

    /// The sum as it stands before the supposition. Only a crossing bridge is counted in, with the
    /// givers that it takes from.
    fn sum(&self, takers: &[Need], givers: &[Need]) -> Fields {
        let scratch = &self.scratch;
        let state = &*scratch.state;
        let nodes =
            |needs: &[Need]| Vec::from_iter(needs.iter().filter_map(|need| self.board.node_at(need.island)));
        let joins = |side: &[Node], channel: Channel| {
            state.network.ends(channel).iter().all(|end| side.contains(end))
        };
        let crossed = Vec::from_iter(crossed(&self.step.argument));
        let is_crossed = |channel| crossed.iter().any(|way| way.channel() == self.board.channel(channel));
        let taking = nodes(takers);
        let giving = nodes(givers);
        let others = taking
            .iter()
            .flat_map(|&taker| scratch.neighbours(taker))
            .filter(|to| !giving.contains(&to.node));
        let inlets =
            Vec::from_iter(others.map(|to| to.channel).filter(|&at| scratch.room(at) > 0 && !is_crossed(at)));
        let counted = |need: &Need| match self.board.node_at(need.island) {
            Some(node) if crossed.is_empty() => Need { needs: scratch.needs(node), ..*need },
            _ => *need,
        };
        let total = |needs: &[Need]| needs.iter().map(|need| i64::from(counted(need).needs)).sum::<i64>();
        let side = |needs: &[Need]| {
            let words = |need: Need| {
                let number =
                    self.board.node_at(need.island).and_then(|node| state.network.clue(node)).unwrap_or(0);
                Datum::Record(fields([
                    ("at", need.island.into()),
                    ("number", number.into()),
                    ("left", need.needs.into()),
                ]))
            };
            needs.iter().map(counted).map(words).collect()
        };
        let needed = total(takers);
        let offered = total(givers);
        let carried: i64 = inlets.iter().map(|&inlet| i64::from(scratch.room(inlet))).sum();
        let places = |channels: &mut dyn Iterator<Item = Channel>| {
            self.channels(channels.map(|at| self.board.channel(at)))
        };
        let concluded = self.board.messages(&self.step.concludes);
        let gives = |cell: &Cell| givers.iter().any(|giver| giver.island == *cell);
        fields([
            ("takers", side(takers)),
            ("givers", side(givers)),
            ("inlets", places(&mut inlets.iter().copied())),
            ("inner", places(&mut inlets.iter().copied().filter(|&inlet| joins(&taking, inlet)))),
            (
                "doubled",
                places(
                    &mut concluded.iter().map(|message| message.channel()).filter(|&at| joins(&giving, at)),
                ),
            ),
            ("crossed", self.ways(crossed.iter().copied())),
            ("drained", self.nodes(drained(&self.step.argument).filter(gives))),
            ("needed", needed.into()),
            ("offered", offered.into()),
            ("carried", carried.into()),
            ("spare", (offered + carried - needed).into()),
            ("gap", (needed - offered).into()),
            ("owed", (needed - carried).into()),
        ])
    }

    fn options(&self) -> Fields {
        let Some(supposed) = self.supposition() else { return Vec::new() };
        let argument = &self.step.argument[..];
        let mut cases: Vec<&[Statement]> =
            argument.chunk_by(|_, next| !matches!(next, Statement::Case { .. })).collect();
        if cases.len() > 1 {
            cases.remove(0);
        }
        let sends: Vec<Vec<Sending>> = cases.iter().map(|case| sent_in(case, supposed)).collect();
        let mut receivers = Vec::from_iter(sends.iter().flatten().map(|send| send.to));
        let mentions = receivers.len();
        receivers.sort_unstable();
        receivers.dedup();
        let cases =
            Vec::from_iter(cases.iter().zip(&sends).map(|(case, sends)| self.case(case, sends, &receivers)));
        let having = |name| {
            cases.iter().filter(|case| case.field(name).is_some_and(|value| value.amount() > 0)).count()
        };
        let blocked = cases
            .iter()
            .filter(|case| {
                ["starves", "crossed"]
                    .map(|name| case.field(name).map_or(0, Datum::amount))
                    .iter()
                    .all(|&amount| amount > 0)
            })
            .count();
        let size = cases.iter().filter_map(|case| case.field("size")).map(Datum::amount).max().unwrap_or(0);
        let bridged = |sends: &Vec<Sending>| {
            let island =
                self.board.node_at(supposed.from).into_iter().flat_map(|node| self.scratch.neighbours(node));
            island
                .filter(|to| {
                    self.scratch.has_bridge(to.channel)
                        || sends.iter().any(|send| send.to == self.board.cell(to.node))
                })
                .count()
        };
        fields([
            ("receivers", self.nodes(receivers.iter().copied())),
            ("mentions", mentions.into()),
            ("direct", (sends.len() == 1 && sends[0] == [supposed]).into()),
            ("ways", cases.len().into()),
            ("sealed", having("seals").into()),
            ("looped", having("loops").into()),
            ("starved", (having("starves") - blocked).into()),
            ("blocked", blocked.into()),
            ("walled", having("walls").into()),
            ("clashed", having("clashes").into()),
            ("size", size.into()),
            ("joined", sends.iter().map(bridged).max().unwrap_or(0).into()),
            ("cases", cases.into()),
        ])
    }

    /// One way to fill the island, and its flaw.
    fn case(&self, statements: &[Statement], sends: &[Sending], receivers: &[Cell]) -> Datum {
        let own = sends.first().map(|send| send.from);
        let forced = |island: Cell, needed: Datum, needs: u32, room: u64| {
            let victim = ("victim", self.nodes([island]));
            Datum::Record(fields([
                victim,
                ("needed", needed),
                ("victim_need", needs.into()),
                ("victim_room", room.into()),
            ]))
        };
        let other_count = statements.iter().find_map(|statement| match statement {
            Statement::Count { island, needs, ways, sends } if Some(*island) != own => {
                let (needed, others): (Vec<Way>, Vec<Way>) =
                    ways.iter().partition(|way| Some(way.to) == sends.first().map(|send| send.to));
                Some(forced(*island, self.ways(needed), *needs, room(&others)))
            }
            _ => None,
        });
        let mut crossed = Vec::from_iter(crossed(statements));
        let mut words = match (statements.last(), other_count) {
            (Some(Statement::Short { island, needs, ways }), Some(first)) => {
                let second = forced(*island, self.ways(crossed.pop()), *needs, room(ways));
                fields([("clashes", true.into()), ("forced", vec![first, second].into())])
            }
            (Some(Statement::Short { island, needs, ways }), None) => fields([
                ("starves", true.into()),
                ("victim", self.nodes([*island])),
                ("victim_need", (*needs).into()),
                ("victim_room", room(ways).into()),
            ]),
            (Some(Statement::CutOff { group }), _) => {
                let is_finished = |cell: &Cell| {
                    drained(statements).any(|other| other == *cell)
                        || self.board.node_at(*cell).is_some_and(|node| self.scratch.needs(node) == 0)
                };
                let flaw = if group.islands.iter().all(is_finished) { "seals" } else { "walls" };
                [fields([(flaw, true.into())]), self.group(group)].concat()
            }
            (Some(Statement::Loop { islands, .. }), _) => {
                let pair = sends.iter().map(|send| send.to).filter(|to| islands.contains(to));
                fields([("loops", true.into()), ("pair", self.nodes(pair))])
            }
            _ => Vec::new(),
        };
        let sent = |send: &Sending| {
            let direction = [send.to.y < send.from.y, send.to.x < send.from.x, send.to.x > send.from.x, true];
            Datum::Record(fields([
                ("neighbour", self.nodes([send.to])),
                ("extra", send.more.into()),
                ("had", send.had.into()),
                ("direction", direction.iter().position(|&is_so| is_so).unwrap_or(0).into()),
            ]))
        };
        let share = |&to: &Cell| sends.iter().find(|send| send.to == to).map_or(0, |send| send.more);
        let attempt = fields([
            ("sends", sends.iter().map(sent).collect()),
            ("partly", sends.iter().any(|send| send.amount == Amount::AtLeast).into()),
            ("shares", receivers.iter().map(share).collect()),
        ]);
        words.extend(fields([
            ("crossed", self.ways(crossed)),
            ("drained", self.nodes(drained(statements))),
            ("tries", Datum::Record(attempt)),
        ]));
        Datum::Record(words)
    }
}

/// The bridges that the island of the `supposed` bound sends in one case.
fn sent_in(case: &[Statement], supposed: Sending) -> Vec<Sending> {
    let mut sent = Vec::from_iter(Some(supposed).filter(|send| send.amount != Amount::AtMost));
    for statement in case {
        if let Statement::Count { sends, .. } | Statement::Case { sends } = statement {
            for &send in sends.iter().filter(|send| send.from == supposed.from) {
                match sent.iter_mut().find(|earlier| earlier.to == send.to) {
                    Some(earlier) => {
                        *earlier =
                            Sending { had: earlier.had, more: earlier.more.saturating_add(send.more), ..send }
                    }
                    None => sent.push(send),
                }
            }
        }
    }
    sent.sort_unstable_by_key(|send| send.to);
    sent
}
