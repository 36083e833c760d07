# What a step says. Each statement of its argument has a phrase here, whatever the technique.
# An {island} is a letter in a hard step, and step.island in an easy one. Keys under step.if are said
# under a supposition, where nothing is so but only would be.
version: 1
language: en
phrases:
  # The parts that sentences are made of.
  step.place: " ({at})"
  step.island: "the {number} at {at}"
  step.island-without-clue: "the island at {at}"
  step.up: up
  step.left: left
  step.right: right
  step.down: down
  # The same after a number, where "one left" would read as "one remaining".
  step.upwards: up
  step.leftwards: to the left
  step.rightwards: to the right
  step.downwards: down
  step.group: "the {size#} islands in the group of {anchor}"
  step.marked-group: "{anchor} and the {others>1?other marked island|{others#} other marked islands}"
  # A channel, as seen from an island.
  step.way: "the way {direction} from {island}"
  step.towards: "towards {island}"
  step.room: "{room#} {direction}"
  step.room-marked: "{room#} {direction} (a limit found earlier)"
  step.blocked: "{island} from going {directions/{it}}"
  step.many-ways: "at least {count#} {further?|further }ways"
  step.room-from: "{island} to send {room#} {direction}"
  step.sum: "{terms>1?{total#}|{@step.terms}={total}}"
  step.terms: "{terms~{it}}"

  # How many bridges an island sends in one direction, beyond the {had} that are there.
  step.exactly: "{more#} {more?bridges|bridge|bridges}"
  step.exactly-one-more: "a {had?|second|third|fourth} bridge"
  step.exactly-more: "{more#} more bridges"
  step.at-least: "at least {more#} {had?|more }{more?bridges|bridge|bridges}"
  step.at-most: "at most {more#} {had?|more }{more?bridges|bridge|bridges}"
  step.none: "{had?no bridge|no more bridges}"
  step.send: "{amount} {direction}"
  step.send-each: "{amount} each way ({directions})"
  # The same after the first of a list, where "bridge" has been said.
  step.then-exactly: "{more#}{had?| more} {direction}"
  step.then-at-least: "at least {more#}{had?| more} {direction}"
  step.then-at-most: "{more?none|at most {more#}}{had?| more} {direction}"

  # The move, which comes first, and then why. {placed} is 1 if the island has bridges already.
  step.move: "{island} sends {sends}."
  step.count.only-way: "It needs {needs#}{placed?| more}, and has no other way."
  step.count.just-enough: "It needs {needs#}{placed?| more}, and has room for just that many."
  step.count.the-rest: "It needs {needs#}{placed?| more}, and can send only {others}."
  step.count.no-way-spared: >-
    It needs {needs#}{placed?| more}, and without any one of these ways it would have room for only {rest#}.
  step.count.little-spared: >-
    It needs {needs#}{placed?| more}, and has room for {room#}: {rooms}. So it can leave out only {spare#} of those.
  step.way-out: "That is its only way to the other islands."
  step.group-way-out: "That is the only way from the {size#} islands on its side to the rest of the board."
  # A dead end is an island that takes one more bridge, and leads on to nothing.
  step.dead-ends: >-
    {subject} must be joined to the rest of the board. Except by going {direction} from {island}, {several?it|they} can
    reach only {dead}.
  step.dead-end: "That is a dead end: one bridge would finish {dead}, and lead no further."
  step.dead-end-each: "Those are dead ends: one bridge would finish each, and lead no further."
  step.dead-end-behind: "No island already joined to {dead/{it}} can take another bridge."
  step.dead-ends-move: "So the way {direction} from {island} must be used."
  step.parity: "{islands} need {sum} more bridge ends in all, an {odd?even|odd} number."
  step.parity-alone: "{islands} needs {sum} more, an {odd?even|odd} number."
  step.parity-wide: >-
    The {size#} marked islands, {anchor} among them, need {total} more bridge ends in all, an {odd?even|odd} number.
  step.parity-inside: "Each new bridge between two of them adds two ends, and one to an outside island adds one."
  step.parity-exit: >-
    Only {way} has room to the outside, so that way must gain an {odd?even|odd} number of bridges.
    {odd?{@step.parity-even}|{@step.parity-odd}}
  step.parity-even: "With room for only {room#} more, it gains {room>1?none|fewer}."
  step.parity-odd: "With room for {room#} more, it gains {room>2?exactly|at least} one."
  step.parity-closed: "They have no room to the outside, so an odd number cannot be met."
  step.pattern: "{islands} form the pattern of this rule."
  # An easy step in which {more} bridges would finish both ends of a channel.
  step.seal: "{more#}{had?| more} would finish both ends, and cut off a group of {size#} islands."
  step.seal-pair: "{more#}{had?| more} would finish both islands, and cut them off from the rest."
  step.no-loop: "A bridge there would close a loop."

  # The same in few words, for a reader who has met the technique.
  step.brief.only-way: "{island} sends {sends}, its only open way."
  step.brief.just-enough: "{island} sends {sends}, using all its room."
  step.brief.count: "{island} sends {sends}: it needs {needs#} of a possible {room#}."
  step.brief.seal: "{island} sends {sends}, or {size#} islands would be cut off."
  step.brief.way-out: "{island} sends {sends}, as its side has no other way out."
  step.brief.no-loop: "{island} sends {sends}, or a loop would close."

  # Bookkeeping.
  step.finished: "{islands} {islands?|is|are} finished."
  step.needs: "{island} needs only {needs#} {placed?|more }{needs?|bridge|bridges}."
  step.crosses: "A bridge now blocks {ways}."

  # Contradictions.
  step.short: "{island} needs {needs#}{placed?| more}, but can send only {rooms}."
  step.stuck: "{island} needs {needs#} {placed?|more }{needs?|bridge|bridges}, but has no way open."
  step.excess: "{island} has {has#} {has?|bridge|bridges}, which is too many."
  step.clash: "The bridges on {ways} cross, which is not allowed."
  step.cut-off: "{subject} {several?is|are} cut off from the other islands."
  step.loop: "The bridge on {way} closes a loop, which this puzzle forbids."
  step.odd-total: "The clues add up to {total}, an odd number. Every bridge has two ends, so the total must be even."
  # A sum: what some islands need, against what their neighbours and their other ways can give.
  step.takers: "{takers} {takers?|needs|need} {sum} more {needed?bridges|bridge|bridges}{takers>1?| in all}."
  step.givers: "{givers} can give {several?it|them} only {sum}."
  step.inlets: "{givers?There|Beyond that, there} is room only for {inlets}."
  step.inlets-in-short: "The other ways of {takers} have room for {carried#} in all."
  step.no-inlets: "No {givers?|other }way is open to {takers}."
  step.takers-wide: "The {size#} marked islands, {anchor} among them, need {needed} more bridges in all."
  step.givers-wide: "Their neighbours have only {offered} to give{carried?|, and their other ways have room for {carried}}."
  step.too-few: "That makes {available?none|only {available#}}, which is too few."

  # Under a supposition.
  step.suppose: "Suppose {island} sent {sends}."
  # Within a link of a chain, which has a supposition of its own.
  step.suppose-within: "To see why, suppose {island} sent {sends}."
  step.choice: "{island} has just {cases#} options."
  step.case: "Option {number}: {island} sends {sends}."
  step.either-way: "Either way, {island} gets that bridge."
  # Where a case reaches the move from the other end of its channel.
  step.other-end: "The bridge going {direction} from {sender} reaches {island}."
  step.if.choice: "Then {island} would need {needs#}{placed?| more}, and have just {cases#} options."
  # Where the cases are too many to tell one by one.
  step.if.cases: "Each of them would {failures/{it}}."
  step.if.case-short: "leave {island} short"
  step.if.case-cut-off: "cut off a group around {anchor}"
  step.if.case-loop: "close a loop"
  step.if.move: "Then {island} would send {sends}."
  step.if.move-one: "Then {island} would send a bridge {direction}."
  step.if.only-way: "Then {island} would have just one way open, and send {sends}."
  step.if.last-way: "With no more room {closed/{it}}, {island} would have to send {sends}."
  step.if.just-enough: "Then {island}, needing {needs#}{placed?| more}, would have to use all its room: {rooms}."
  step.if.just-enough-left: >-
    With no more room {closed/{it}}, {island} would have room for just the {needs#} that it {placed?|still }needs, and
    so send {rooms}.
  step.if.the-rest: >-
    Then {island} would need {needs#}{placed?| more}. Without going {direction}, it could send only {others}. So it
    would send {sends}.
  step.if.count: >-
    Then {island} would need {needs#}{placed?| more}, with room for only {room#}: {rooms}. So it would send {sends}.
  # The same in a long argument, whose picture shows each count.
  step.if.must-send: "Then {island} must send {sends}."
  step.if.only-way-in-short: "Then {island}, with no other way, must send {sends}."
  step.if.the-rest-in-short: >-
    Needing {needs#}{placed?| more} but otherwise limited to {others}, {island} must send {sends}.
  step.if.count-in-short: "Then {island}, needing {needs#}{placed?| more} with room for {room#}, must send {sends}."
  step.if.all-room: "Then {island}, needing {needs#}{placed?| more}, must use all its room: {rooms}."
  step.suppose-not: "Suppose otherwise."
  step.if.finishes: "That would finish {islands}."
  step.if.needs: "{island} would need only {needs#} more."
  step.if.crosses: "That would block {ways}."
  # The same where another sentence stands between this one and the bridges.
  step.if.new-bridge-crosses: "The new {bridges?|bridge|bridges} would block {ways}."
  step.if.bridge-crosses: "The {bridges?|bridge|bridges} going {directions} from {island} would block {ways}."
  step.if.short: "Then {island} would need {needs#}{placed?| more}, but could send only {rooms}."
  step.if.stuck: "Then {island} would still need {needs#}, but have no way open."
  step.if.no-way-left: >-
    With no more room {closed/{it}}, {island} would have no way open, though it needs {needs#}{placed?| more}.
  step.if.little-left: >-
    With no more room {closed/{it}}, {island} could send only {rooms}, though it needs {needs#}{placed?| more}.
  step.if.excess: "Then {island} would have {has#} {has?|bridge|bridges}, which is too many."
  step.if.clash: "Then the bridges on {ways} would cross."
  step.if.cut-off: "Then {subject} would be cut off from {several?every other island|the other islands}."
  step.if.shut-in: "Then {subject} would have no way out, and so be cut off."
  step.if.dead-ends: "Then {subject} could reach only {dead}."
  step.if.dead-end-cut-off: "So {subject} would be cut off."
  step.if.way-out: >-
    Then {subject} would have only one way out, {direction} from {island}. They must be joined to the rest, so a bridge
    would go there.
  step.if.lone-way-out: "Then {island} could be joined only by a bridge {direction}."
  step.if.loop: "The bridge on {way} would close a loop."
  step.if.parity: "Then {islands} would need {sum} more bridge ends in all, an {odd?even|odd} number."
  step.if.parity-alone: "Then {islands} would need {sum} more, an {odd?even|odd} number."
  step.if.parity-wide: >-
    Then the {size#} marked islands, {anchor} among them, would need {total} more bridge ends in all, an {odd?even|odd}
    number.
  step.if.parity-closed: "They would have no room to the outside, so an odd number could not be met."
  step.if.takers: "Then {takers} would need {sum} more {needed?bridges|bridge|bridges}{takers>1?| in all}."
  step.if.givers: "{givers} could give {several?it|them} only {sum}."
  step.if.spent: "{islands} would be finished, and have nothing to give."
  step.if.inlets: "{givers?There|Beyond that, there} would be room only for {inlets}."
  step.if.no-inlets: "No {givers?|other }way would be open to {takers}."
  step.if.takers-wide: "Then the {size#} marked islands, {anchor} among them, would need {needed} more bridges in all."
  step.if.givers-wide: >-
    Their neighbours would have only {offered} to give{carried?|, and their other ways would have room for {carried}}.
  step.if.too-few: "That would make {available?none|only {available#}}, which is too few."
  step.if.nothing-spared: "That makes just the {available#} needed, so those neighbours could spare nothing."

  # The shapes in which what-ifs recur. {name} is the rule's own.
  step.shape.boxed-in: "{name}: a boxed-in {number?island|1|island}"
  step.shape.crossed-exits: "{name}: crossed exits"
  step.shape.bottleneck: "{name}: a bottleneck"
  step.shape.odd-pocket: "{name}: an odd pocket"

  # Steps that assume their move.
  step.name.played: Played
  step.name.marked: Marked
  step.name.suppose: Suppose
  step.name.guess: Guess
  step.played: "{channel} has {count#} {count?bridges|bridge|bridges} already."
  step.marked: "{channel} is marked to hold {count?no bridge|at most one bridge|at most {count#} bridges}."
  step.guess.search: "This is a guess: logic stalls here, so search makes a choice."
  step.guess.ambiguity: "This is a choice: the puzzle has more than one solution, and two of them differ here."
  step.guess.further: "This is another choice, as nothing more is forced."

  # Staircases. A {move} is written 5→1, and a stride adds its direction and length.
  step.stairs.stride: "{move} ({up?down|up} {by})"
  step.stairs.made: "The route goes {strides}."
  step.stairs.ruled-out: "{moves} {moves?|is|are} ruled out."
  step.stairs.suppose: "Suppose the route {made?did not go|went} {moves}."
  step.stairs.if.made: "Then the route would go {strides}."
  step.stairs.if.ruled-out: "Then {moves} would be ruled out."
  step.stairs.only-way: "No other move can {entering?leave|land on} position {position}."
  step.stairs.only-once: "The route {entering?leaves|lands on} position {position} only once."
  step.stairs.no-way: "No move is left that {entering?leaves|lands on} position {position}."
  step.stairs.twice: "The route would {entering?leave|land on} position {position} more than once."
  step.stairs.part: "{size?a long stretch of the staircase|position {positions}|positions {positions}}"
  step.stairs.stays-put: "It would land where it starts."
  step.stairs.path: "It would close a loop through {part} alone, and miss the rest."
  step.stairs.loop: "The moves close a loop through {part} alone, and miss the rest."
  step.stairs.trap: "No move is left that leads from {part} to the rest."
  step.stairs.one-way-in: "No other move leads to {part} from the rest."
  step.stairs.one-way-out: "No other move leads from {part} to the rest."
  step.stairs.brief.only-way: "The only way {entering?out of|into} {position} is {strides}."
  step.stairs.brief.path: "{moves} is ruled out, as it would close a loop too early."
