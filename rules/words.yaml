# Phrases that the templates of users' rule files may use, such as {@move}. Version 1 of rule files
# promises them. No built-in rule uses them, so a translation can leave them out: see words/en/steps.yaml.
version: 1
phrases:
  # An island: "the 5 at r1c7".
  the: "the {number?island|{number}} at {at}"
  # A number: "two bridges".
  bridges: "{it#} {it?bridges|bridge|bridges}"
  # What an island still needs.
  needs: "{need#} {placed?|more }{need?bridges|bridge|bridges}"
  # What one channel has room for: "one to the 1 at r3c5".
  offer: >-
    {free#}{had?| more} to {cramped?{neighbour}|{neighbour:the}|{neighbour}}
  only: "only {@offer}{cramped?||, which lacks just that one}"
  # A region, by its members if they are few.
  region: "{size>1?{members:the}|{size>5?{members}|the {size#} islands around {anchor}}}"
  the-rest: "the other {outside?|island|{outside#} islands}"
  loop: "a loop {size>8?through {members}|of {size#} islands}"

  # A channel's new bound: "at least one bridge", "a second bridge".
  gain: >-
    {still_open?|at least }{had?{count:bridges}|{moved?|a {count?||second|third|fourth} bridge|{moved#} more
    bridges}}
  move: >-
    {channel} {places?{count?{@stays} empty|{still_open?{@stays} at|{channel?|holds|each hold} at most}
    {count:bridges}}|{channel?|gets|each get} {@gain}}
  stays: "{channel?|stays|stay}"
  moves: "{outcomes:move}"
  at-least: "{outcomes*{still_open?|at least }{moved#}{had?| more} on {channel}}"
  # The opposite of a new bound, as something that an island does.
  otherwise: >-
    {places?{count?use {channel}|put more than {count:bridges} on {channel}}|{below?leave {channel} empty|keep
    {channel} to {below:bridges}}}

  # An island's options: one way to fill it, what is wrong with that, and the whole argument.
  way: "{sends*{partly?|at least }{extra#}{had?| more} to {neighbour}}"
  flaw: >-
    {seals?|{@flaw-seals}}{loops?|{@flaw-loops}}{starves?|{@flaw-starves}}{clashes?|{@flaw-clashes}}{walls?|{@flaw-walls}}
  flaw-seals: >-
    {size>4?complete {members}, and cut them|finish a group of {size#} islands and cut it} off from
    {@the-rest}
  flaw-loops: "close a loop, as {pair} are joined already"
  flaw-starves: >-
    {crossed?|cross {crossed} and }{drained?starve {victim:the}, which still needs {victim_need#} but|take so
    much from {drained} that {victim:the}, which still needs {victim_need#},} could then get
    {victim_room?none|only {victim_room#}}
  flaw-clashes: >-
    {@clash-cause}. {forced+{victim:the} would then need {victim_need#} with room for {victim_room?none|only
    {victim_room#}} elsewhere, and so use {needed}.} Those two channels cross
  clash-cause: >-
    {crossed?{drained?use up room at {island}|}|cross {crossed}{drained?| and }}{drained?|use up room at {drained}}
  flaw-walls: >-
    {drained?|complete {drained}{crossed? and|,} }{closed?|close {closed}{crossed?|, and }}{crossed?|cross
    {crossed}}. {exits?|That is the last way|Those are the last ways} out for {@region}, which would be cut
    off
  options: >-
    {direct?{ways?|To {@otherwise}, {island:the} would have to send {cases+{tries+{@way}}. That would
    {@flaw}.}|{island:the} has {ways#} ways to {@otherwise}. {cases+Sending {@tries} would
    {@flaw}.}}|{cases+If {island:the} sent {tries+{@sent}}, that would {@flaw}.}} So {@move}.
  tries: "{tries?|{tries:way}|either {tries/{@way},}}"
  sent: "{sends+{extra#} {had?|more }{extra?|bridge|bridges} to {neighbour}}"
  # The more ways there are, the less is said of each, to stay within 80 words.
  options-short: >-
    {ways>1?To {@otherwise}, {island:the} would have to send {cases+{tries:way}. That would
    {@brief-flaw}.}|{mentions>6?{@ways-spelled}|{@ways-by-direction}}} So {@move}.
  ways-spelled: >-
    {island:the} has {ways#} ways to {@otherwise}. {cases+Sending {@tries} would {@brief-flaw}.}
  ways-by-direction: >-
    {island:the} has {ways#} ways to {@otherwise}. {cases+Sending {tries/{mentions>10?{sends*{extra#}
    {@heading}}|{sends~{extra}-{@heading}}}} would {@brief-flaw}.}
  heading: "{direction?up|left|right|down}"
  brief-flaw: >-
    {seals?|seal off {size>4?{members}|a group of {size#} islands}}{loops?|close a loop}{starves?|{ways>2?{@flaw-starves-briefly}|leave
    {victim:the} short}}{clashes?|{@clash-cause}. Then {forced*{victim}, needing {victim_need#} with room for
    {victim_room?none|{victim_room#}} elsewhere, must use {needed},} which cross}{walls?|wall off
    {size>1?{anchor}|{size#} islands around {anchor}}}
  flaw-starves-briefly: >-
    {crossed?leave|cross {crossed}, leaving} {victim} {victim_room?no room|room for {victim_room#}} when it
    needs {victim_need#}
  # 1-2-1 and its kin.
  trio: >-
    {direct?To {@otherwise}, {island:the} would have to send {cases+{tries+{sends*{extra#}{had?| more} to
    {neighbour:the}}}. That would {@flaw}}|{cases+If {island:the} sent {tries+{@sent}}, that would {@flaw}}}.
    So {@move}.

  # The sum behind parity.
  ends: "{members>1?|{members>12?{needs~{it}}=|}}{need} more bridge ends"
  parity-move: >-
    {moves>1?{places?It has room for {free>1?only one|{free#}}{had?| more}, so|So} {@move}|So it gets
    {free>2?exactly one|one or three}{had?| more} {free>2?bridge|bridges}}
  # The sum behind a shortage.
  takers-need: "{takers?|{takers:the} needs|{takers} need} {@takers-sum} more {needed?|bridge|bridges}"
  takers-sum: "{takers>1?|{takers~{left}}=}{needed}"
  givers-sum: "{givers>1?|{givers~{left}}=}{offered}"
  inlets-sum: "{inner?{inlets>1?|{inlets~{room_left}}=}|}{carried}"
  left: "{offered?nothing|only {@givers-sum}} left to give"
  givers-give: "{takers?|its|their} {givers?|neighbour {givers} has|neighbours {givers} have} {@left}"
  counts-twice: "{inner?| (a bridge on {inner/{at}} counts twice)}"
  costs-two: "{spare?|{doubled?|, and a bridge on {doubled/{at}} would use 2}}"
  crossing-bridge: >-
    A bridge on {channel} would cross {crossed}{drained?| and take one from {drained?||each of }{drained}}
  shortage: "{@takers-need}. {places?{@shortage-limits}|{@shortage-fills}}. So {@moves}."
  shortage-limits: >-
    {inlets?All|At most {@inlets-sum} can come over {inlets}{@counts-twice}, so {owed}} must come from
    {givers}, which {givers?|has|have} only {@givers-sum} left to give. That leaves {spare?nothing|only
    {spare}} for other channels{@costs-two}
  shortage-fills: >-
    {givers?They all|{@givers-give}, so at least {gap}} must come over {inlets}{@counts-twice}{inlets?||.
    Those can supply {spare?exactly that|{@inlets-sum}, so at most {spare} of that can go unused}}
  shortage-short: >-
    {takers} {takers?|needs|need} {@takers-sum} more {needed?|bridge|bridges}. {givers?|{givers} can give
    {@givers-sum}}{inlets?|{givers?Their|, and other} channels can supply {carried}}, so {spare?nothing|only
    {spare}} can be spared{@costs-two}. So {moves>3?{@moves}|{moves*{channel}} {places?are limited|gain
    bridges}}.

  given-name: Played
  given: "{channel} has {count:bridges} already."
  marked-name: "Marked"
  marked: "{channel} is marked: {count?no bridge|at most {count:bridges}}."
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
  part: "{size?|position|positions} {members}"
  other-positions: "the other {outside?|position|{outside#} positions}"
  stairs-suppose: "What if the route {places?did not go|went} {channel}?"
  stairs-move: "{places?{channel} is ruled out|the route goes {channel:stride}}"
  stairs-guess: >-
    {ambiguous?Logic stalls here, so search makes a choice|{first?Nothing more is forced, so here is another
    choice|The staircase has more than one route, and two of them differ here. No logic could decide this, so choose}}:
    {@stairs-move}.
