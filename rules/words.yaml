# Words and phrases that the rules share. docs/rules.md describes the templates.
version: 1
numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
and: and
or: or
more: more
phrases:
  # An island: "the 5 at r1c7".
  the: "the {number?island|{number}} at {at}"
  # A number: "two bridges".
  bridges: "{it#} {it?bridges|bridge|bridges}"
  # What an island still needs.
  needs: "{need#} {placed?|more }{need?bridges|bridge|bridges}"
  # A region, by its members if they are few.
  region: "{size?||{members}|{members}|{members}|the {size} islands on the side of {anchor}}"
  the-rest: "the other {outside?|island|{outside} islands}"
  # A channel's new bound: "at least one bridge", "a second bridge".
  gain: "{still_open?|at least }{had?{count:bridges}|{moved?|a {count?||second|third|fourth} bridge|{moved#} more bridges}}"
  move: "{channel} {places?{count?stays empty|{still_open?stays at|holds at most} {count:bridges}}|gets {@gain}}"
  # The opposite of a new bound, as something that an island does.
  otherwise: >-
    {places?{count?use {channel}|put more than {count:bridges} on {channel}}|{below?leave {channel}
    empty|keep {channel} to {below:bridges}}}
  # One way to fill an island, and what is wrong with it.
  way: "{sends*{partly?|at least }{extra#}{had?| more} to {neighbour}}"
  flaw: >-
    {seals?|finish a group of {size#} islands and cut it off from {@the-rest}}{loops?|close a loop, as {pair} are
    joined already}{starves?|{crossed?|cross {crossed} and }leave {victim:the}, which still needs {victim_need#},
    with {victim_room?no room|room for only {victim_room#}}}{clashes?|force
    {forced*{victim:the} to use {needed}}, but those two cross}{walls?|close {exits}, the last {exits?|way|ways} out for
    {@region}}
  brief-flaw: >-
    {seals?|seal off {size#} islands}{loops?|close a loop}{starves?|leave {victim} short}{clashes?|force a crossing of
    {forced*{needed}}}{walls?|wall off {size#}
    islands around {anchor}}
  options: >-
    {ways?|To {@otherwise}, {island:the} would have to send {cases+{tries+{@way}}. That would {@flaw}.}|{island:the}
    has {ways#} ways to {@otherwise}. {cases+Sending {tries/{@way}{tries?||,}} would {@flaw}.}} So {@move}.
  # The sum behind a shortage.
  takers-need: "{takers?|{takers:the} needs|{takers} need} {needed#} more {needed?|bridge|bridges}{takers?|| between them}"
  givers-give: "{givers?|{givers} has|{givers} together have} only {offered#} left to give"
  counts-twice: "{inner?| (a bridge on {inner/{at}} serves both its ends)}"

  given-name: Played
  given: "{channel} has {count:bridges} already."
  suppose-name: Suppose
  suppose: >-
    What if {channel} {places?{count?stayed empty|held {still_open?just|at most} {count:bridges}}|held
    {count?|a bridge|{still_open?|at least }{count:bridges}}}?
  guess-name: Guess
  guess: >-
    {ambiguous?Logic stalls here, so search makes a choice|{first?Nothing more is forced, so here is another
    choice|The puzzle has more than one solution, and two of them differ here. No logic could decide this, so choose}}:
    {@move}.

  # Staircases. A move: "5→1 (down 4)".
  stride: "{at} ({up?down|up} {by})"
  stairs-suppose: "What if the route {places?did not go|went} {channel}?"
  stairs-move: "{places?{channel} is ruled out|the route goes {channel:stride}}"
  stairs-guess: >-
    {ambiguous?Logic stalls here, so search makes a choice|{first?Nothing more is forced, so here is another
    choice|The staircase has more than one route, and two of them differ here. No logic could decide this, so choose}}:
    {@stairs-move}.
