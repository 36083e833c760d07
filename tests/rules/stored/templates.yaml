# The templates that the built-in rules had in 0.1, which users have copied into their own files.
blocked-channel:
  text: '{@options}'
  short: '{@options-short}'
bridges-cross:
  text: The bridges on {bridge} and {crossed} cross each other, which is not allowed.
closed-loop:
  text: The bridge on {bridge} closes {@loop}, and loops are forbidden.
crossing-shortage:
  text: '{@crossing-bridge}. {@takers-need}, but {givers?{inlets?could then get none|}|{givers} would then have
    {drained?{@left}|{offered?nothing|only {offered}} left to give}{inlets?|, and }}{inlets?|{givers?then |}{inlets}
    could supply only {carried}{@counts-twice}}. That is not enough, so {channel} stays empty.'
  short: '{@crossing-bridge}. {takers} {takers?|needs|need} {@takers-sum} more, but then {givers?|{givers} could
    give {offered}, and }{takers?|its|their} other channels could supply {carried?nothing|only {carried}}. So {channel}
    stays empty.'
crossing:
  text: The bridge on {bridge} closes {crossed}, which it crosses.
  brief: '{bridge} closes {crossed}.'
cut-off:
  text: '{size>1?{members:the} has no open channel to {@the-rest}|{size>5?{members}|the {size#} islands around {anchor}}
    {finished?have no open channel to|are {size>2?both|all} complete, and so cut off from} {@the-rest}}.'
dead-end-seal:
  text: If {a-b} finished both its ends, the only way out for {part:region} would be {c-d}. But that bridge would
    complete {d:the}{end*{behind?|, and the {behind?|island|{behind#} islands} behind it {behind?|has|have} no other
    way out}}, so it would lead no further. So {@move}.
dead-end:
  text: '{lone?{dead_ends?|{dead_ends:the} needs just one more bridge to complete its whole group|{dead_ends} each
    need just one bridge to complete their whole group}|{dead_ends?|{dead_ends:the} takes|the 1s at {dead_ends}
    each take} just one bridge}, so no way leads through {dead_ends?|it|them}. That leaves {channel} as the only
    way from {@region} to the rest of the board, so it gets {@gain}.'
eight-in-the-middle:
  text: '{island:the} needs a double bridge in all four directions{placed?: to {moves*{neighbour}}|, so {@moves}}.'
  brief: '{island:the} doubles all round.'
far-dead-end-seal:
  text: If {a-b} finished both its ends, the only way out for {part:region} would be {d-e}. But that bridge would
    complete {e:the}{end*{behind?|, and the {behind?|island|{behind#} islands} behind it {behind?|has|have} no other
    way out}}, so it would lead no further. So {@move}.
finished-island:
  text: '{island:the} is complete, so {@moves}.'
  brief: '{island} is complete.'
five-on-a-side:
  text: '{island:the} is on a side, and any two of its three neighbours can take only four bridges. So each gets
    at least one{moves>2?, including|:} {moves*{neighbour}}.'
  brief: '{island:the}, on a side, can skip no neighbour: at least one to {moves*{neighbour}}.'
forced-crossing:
  text: '{@options}'
  short: '{@options-short}'
four-in-a-corner:
  text: '{island:the} is in a corner, so it has just two neighbours, {moves*{neighbour}}. Each can take at most
    two bridges, so both get a double bridge.'
  brief: '{island:the}, in a corner, doubles both ways.'
just-enough-room:
  text: '{island:the} needs {@needs}, and has just enough room: {offers:offer}. So it sends exactly those.'
  brief: '{island:the} has just enough room: {offers*{free#}{had?| more} to {neighbour}}.'
knock-on-seal:
  text: Every way out for {part:region} starts at {a}, {b} or {d}. If {a-b} finished both its ends, {c:the} could
    get its last bridge only from {d}, which lacks just that one. Then {a}, {b} and {d} would all be complete, with
    no way out left. So {@move}.
leftover:
  text: '{island:the} needs {@needs}, and only its channel to {moves*{neighbour}} can take {need?|it|them}. So {@move}.'
  brief: '{island:the} sends its last {need?|bridge|{need#}} to {moves*{neighbour}}, its only open channel.'
little-left:
  text: '{island:the} needs only {@needs}, so {@moves}.'
looping-option:
  text: '{@options}'
  short: '{@options-short}'
no-loop:
  text: The ends of {channel} are joined already. A bridge there would close {@loop}, so it stays empty.
  brief: '{channel} would close a loop, so it stays empty.'
odd-region:
  text: '{members} can get further bridges only from each other. {members?|It needs|They need} {@ends}. Each bridge
    has two ends, so an odd number cannot be met.'
odd-total:
  text: The {size?|clue is|{size} clues add up to} {total}, an odd number. Every bridge has two ends, so the total
    must be even.
one-each-way:
  text: '{island:the} can reach {reachable#} neighbours, and {reachable?||either alone|any two of them|any three
    of them} can take only {reachable?||two|four|six} bridges. So each gets at least one{placed?:|, including} {moves*{neighbour}}.'
  brief: '{island:the} can skip no neighbour: at least one to {moves*{neighbour}}.'
one-one:
  text: A bridge between the 1s at {ends} would complete both and cut them off from {@the-rest}, so there is none.
  brief: The 1s at {ends} cannot be joined.
one-three-two:
  text: '{@trio}'
one-two-one:
  text: '{@trio}'
only-neighbour:
  text: '{island:the} {neighbours?|sees only one island|can now reach only one island}, {moves*{neighbour}}, so
    {channel} gets {@gain}.'
  brief: '{island:the} can reach only {moves*{neighbour}}, which gets {moved:bridges}.'
only-way-out:
  text: '{channel} is the only way out for {@region}. {size>1?It|They} must be joined to {@the-rest}, so that channel
    gets {@gain}.'
  brief: '{channel} is the only way out for {size>1?{anchor}|{size#} islands}, so it gets a bridge.'
parity:
  text: '{members} {members?|needs|need} {@ends}, an {odd?even|odd} number. A bridge among them supplies two, so
    their only other open channel, {channel}, must supply an {odd?even|odd} number too. {@parity-move}.'
sealed-group:
  text: '{ends} each lack just {need:bridges}{size>2?|, and the islands joined to them have no other way out}. {need?|A
    {had?|further }bridge|{need#} {had?|more }bridges} on {channel} would finish both, and cut a group of {size#}
    islands off from {@the-rest}. So {@move}.'
  brief: Filling {channel} would seal off {size#} islands, so it {count?stays empty|holds at most {count#}}.
sealing-option:
  text: '{@options}'
  short: '{@options-short}'
sealing-shortage:
  text: '{@takers-need}. {givers?|{givers} {givers?|has|have} {@givers-sum} left to give{inlets?|, and }}{inlets?|{inlets}
    can supply {@inlets-sum}{@counts-twice}}. That is just {spare} to spare, and to {@otherwise} would use it up{doubled?|
    at its two ends}. Then {givers} could spare nothing for {exits/{at}}, which would cut off {@region}. So {@move}.'
  short: '{takers} need {@takers-sum} more. {givers} can give {@givers-sum}{inlets?|, other channels {carried}}.
    That is just {spare} to spare, and to {@otherwise} would use it up. Then the {givers?|giver|givers} could spare
    nothing for {exits>3?{exits/{at}}|other islands}, which would cut off {size#} islands around {anchor}. So {@move}.'
seven-in-the-middle:
  text: '{island:the} has four neighbours, and any three of them can take only six bridges. So each gets at least
    one{moves>3?, including|:} {moves*{neighbour}}.'
  brief: '{island:the} can skip no neighbour: at least one to {moves*{neighbour}}.'
shortage:
  text: '{@shortage}'
  short: '{@shortage-short}'
six-beside-a-one:
  text: '{island:the} can send only one bridge to {singles:the}. At least five go to its other three neighbours,
    and any two of those can take only four. So each gets at least one{moves>2?, including|:} {moves*{neighbour}}.'
  brief: '{island:the}, beside a 1, can skip no other neighbour: at least one to {moves*{neighbour}}.'
six-on-a-side:
  text: '{island:the} is on a side, so it has just three neighbours. Each can take at most two bridges, so all three
    get a double bridge{moves>2?, including|:} {moves*{neighbour}}.'
  brief: '{island:the}, on a side, doubles all three ways.'
starved-board:
  text: '{takers>6?{takers}|{takers#} islands, marked in the picture,} need {needed} more bridges in all. {givers?|Their
    neighbours have only {offered} left to give{inlets?|, and }}{inlets?|their other channels can supply only {carried}}.
    That is not enough.'
starved-neighbour:
  text: '{@options}'
  short: '{@options-short}'
starved-region:
  text: '{@takers-need}, but {givers?{inlets?can get none|}|{@givers-give}{inlets?|, and }}{inlets?|{inlets} can
    supply only {carried}{@counts-twice}}. That is not enough.'
  short: '{takers} need {@takers-sum} more bridges, but {givers?|{@givers-give}, and }their other channels can supply
    {carried?nothing|only {carried}}. That is not enough.'
takes-the-rest:
  text: '{island:the} needs {@needs}{moves>1?{others?, and only its channel to {moves*{neighbour}} is open|. It
    can send {others:only}|. It can send only {others:offer}}, so {@move}|, and has room for {room#}: {offers:offer}.
    That is {slack?none|only {slack#}} to spare, so {@moves}}.'
  short: '{island:the} needs {@needs} and has room for {room#}, so no channel can fall more than {slack#} short
    of full. So {@moves}.'
  brief: '{island:the} needs {need#} of a possible {room#}: {@at-least}.'
three-in-a-corner:
  text: '{island:the} is in a corner, and either of its two neighbours alone can take only two bridges. So each
    gets at least one{moves>1?, including|:} {moves*{neighbour}}.'
  brief: '{island:the}, in a corner, can skip no neighbour: at least one to {moves*{neighbour}}.'
too-few:
  text: '{island:the} {neighbours?sees no other island, so it can get no bridge|needs {@needs}, but {offers?{placed?all
    its channels are closed|none of its channels can take another}|can send {offers:only}|has room for only {room#}:
    {offers:offer}}}.'
too-many:
  text: '{island:the} has {placed:bridges}, which is too many.'
two-four-two:
  text: '{@trio}'
two-two:
  text: A double bridge between the 2s at {ends} would complete both and cut them off from {@the-rest}, so they
    share at most one.
  brief: The 2s at {ends} share at most one bridge.
wall:
  text: A bridge on {channel} would cross {crossed}, the last ways out for {@region}, and cut {size>1?it|them} off
    from {@the-rest}. So {channel} stays empty.
walling-option:
  text: '{@options}'
  short: '{@options-short}'
what-if:
  text: So {@move}.
wide-shortage:
  text: '{@shortage}'
  short: '{@shortage-short}'
stairs-already-entered:
  text: The route lands on position {island} only once, which rules out {moves*{channel}}.
stairs-already-left:
  text: The route leaves position {island} only once, which rules out {moves*{channel}}.
stairs-dead-end:
  text: '{way_in?Every move from position {island} is ruled out, so the route cannot leave it|{neighbours?No move
    lands on position {island}|Every move to position {island} is ruled out}, so the route cannot visit it}.'
stairs-early-loop:
  text: The route already runs {size>8?through positions {members}, in that order|{channel*from position {to} to
    position {from}}, through {size#} positions in all}. Going {channel} would close that loop and miss {@other-positions},
    so it is ruled out.
  brief: '{channel} would close a loop of only {size#} positions, so it is ruled out.'
stairs-one-door:
  text: '{size>14?The only move left that leads {way_in?out of|into} {@part} is {channel}|Without {channel}, {channel*{way_in?the
    moves from position {from} would stay|position {to} could be reached only from}} within a part of {size} positions}.
    The route must get {way_in?to {@other-positions} too|there from {@other-positions}}, so it goes {channel:stride}.'
stairs-only-way-in:
  text: Only one move {neighbours?|lands|is left that lands} on position {island}, so {@stairs-move}.
  brief: The only way into {island} is {channel:stride}.
stairs-only-way-out:
  text: '{neighbours?|Up and down from position {island} land on the same step|Position {island} has only one way
    out left}, so {@stairs-move}.'
  brief: The only way out of {island} is {channel:stride}.
stairs-stays-put:
  text: '{channel*One move from the {from*{number}} at position {from} lands on position {from} again}. That gets
    nowhere, so it is ruled out.'
  brief: '{channel} gets nowhere, so it is ruled out.'
stairs-trapped:
  text: '{closed?No move that is left leads from {@part} to|The moves through {@part} close a loop that misses}
    {@other-positions}.'
stairs-visited-twice:
  text: The route would {way_in?leave|land on} position {island} more than once.
stairs-what-if:
  text: So {@stairs-move}.
