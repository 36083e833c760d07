# The names that the templates of users' rule files may use, by matcher. Version 1 of rule files promises
# them, and docs/rules.md says what each means. A name with a list offers those names in its items.
# A matcher's facts come on top of these.
node: &node [at, number, left]
channel: &channel [at, from: *node, to: *node, room_left, up, by]
move: &move [channel: *channel, places, count, below, had, moved, still_open]
common: [*move, moves: *move, outcomes: *move]
assumption: [ambiguous, first]
region: &region [members: *node, anchor: *node, size, behind, outside]
offer: &offer [neighbour: *node, free, had, cramped]
sum: &sum
  [takers: *node, givers: *node, inlets: *channel, inner: *channel, doubled: *channel, crossed: *channel, gap, owed]
case: &case
  - *region
  - [seals, loops, starves, clashes, walls, pair: *node, victim: *node, victim_need, victim_room, drained: *node]
  - [crossed: *channel, closed: *channel, exits: *channel]
  - forced: [victim: *node, needed: *channel, victim_need, victim_room]
  - tries: [partly, shares, sends: [neighbour: *node, extra, had, direction]]
options: &options [island: *node, receivers: *node, direct, mentions, cases: *case]
part: &part [members: *node, outside]

cap: [island: *node]
count: [island: *node, room, offers: *offer, others: *offer, singles: *node, moves: [*offer, *move]]
crossing: [bridge: *channel, crossed: *channel]
crossing-shortage: [*sum, drained: *node]
cut-off: *region
dead-end: [*region, dead_ends: *node, lone]
early-loop: *part
finished: [island: *node]
loop: &loop [members: *node, size, bridge: *channel]
no-loop: *loop
odd-region: [members: *node, needs]
one-door: *part
options-clash: *options
options-seal: *options
options-starve: *options
options-wall: *options
overdrawn: [island: *node, offers: *offer]
parity: [members: *node, needs, free]
seal: [*region, ends: *node]
sealing-shortage: [*sum, *region, exits: *channel]
shortage: *sum
starved: *sum
starved-board: *sum
trapped: *part
wall: [*region, crossed: *channel]
way-out: *region
