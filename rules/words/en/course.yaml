# The course: its book and its lessons. rules/course/lessons.yaml has the lessons' rules and boards.
# A lesson has a title, its idea, and a method: how to find a place for the idea, and what to do there.
version: 1
language: en
phrases:
  course.title: A course in Hashi
  # Each lead stands in bold at the start of the paragraph after it.
  course.laws.lead: The rules.
  course.laws: >-
    The circles are islands. Join them with straight bridges, across or down, until each island has as many
    bridges as its number. Two islands share at most two bridges. A bridge never crosses another bridge or an
    island. In the end, all the islands must be joined into one group. Every puzzle here has one solution, and
    you never need to guess.
  course.terms.lead: A few words.
  course.terms: >-
    An island's neighbours are the nearest islands straight up, down, left and right of it. The water between
    two neighbours is a channel, or a way. An island needs its number less the bridges that it already has, and when it
    needs no more it is finished. A channel is closed if a bridge crosses it or an island at its end is
    finished. It is open as long as it has room for another bridge. A group is a set of islands that are joined,
    or that lie together and could still be joined. It is cut off if no bridge can ever join it to the other
    islands.
  course.marks.lead: Marks and places.
  course.marks: >-
    A bridge that you draw means "at least one here", so it may get a second one later. Mark a channel with ×
    when you know that it stays empty, and with ≤1 when you know that it holds at most one bridge. The boards
    of this book use the same marks. A place such as r2c5 is row 2, column 5.
  course.use.lead: How to use this book.
  course.use: >-
    Take the lessons in order, since each relies on those before it. Read the idea and follow the example.
    Then try the drills, and solve the whole puzzle. The answers are at the back. An example's picture often
    shows only a part of its board, and the small square beside it shows which. In a name such as 1-3=2, a dash
    is one bridge and an equals sign is two.
  course.lesson: "Lesson {number}: {title}"
  course.method.lead: What to look for.
  course.example: Example
  course.drills: Drills
  course.drills.task: >-
    The bridges and marks on these boards are right. On each board, use this lesson to find one more bridge that
    is certain. From lesson 5 on, you may have to make a mark first.
  # Such as "Drill 5.2", the second drill of lesson 5.
  course.drill: "Drill {lesson}.{drill}"
  course.puzzle: "Puzzle {lesson}"
  course.puzzle.task: Solve the whole board. It needs this lesson, and nothing that comes later.
  course.answers: Answers
  course.answers.about: >-
    Each drill's answer shows one way to a new bridge. There may be others, so check your own bridge against the
    solved board.
  course.solved: The solved board

  lesson.one-neighbour.title: Only one neighbour
  lesson.one-neighbour.idea: >-
    An island with only one neighbour has no choice: all its bridges go there. The same holds later on, when an
    island has only one channel left with room. Whatever the island still needs goes there.
  lesson.one-neighbour.method: >-
    Look up, down, left and right from each island, and count the ways that it can still go. A finished
    neighbour takes no more, and a bridge that runs across the way blocks it. After each new bridge, tick off
    the islands that it finishes, and look again at their neighbours.

  lesson.just-enough.title: Just enough room
  lesson.just-enough.idea: >-
    A channel holds at most two bridges. So a 4 with two neighbours needs a double bridge to each. So does
    a 6 with three neighbours, and an 8 with four. In general, if an island's channels have room for exactly as
    many bridges as it needs, fill them all.
  lesson.just-enough.method: >-
    Start with a 4 in a corner, a 6 on a side and any 8. Then add up the room around other islands. A neighbour
    that needs only one more bridge has room for only one. For example, a 3 whose only neighbours are a 1 and a
    4 sends one bridge to the 1 and two to the 4.

  lesson.one-each-way.title: One each way
  lesson.one-each-way.idea: >-
    A 3 with two neighbours cannot skip either, because the other one can take only two bridges. So it sends at
    least one bridge to each. The same goes for a 5 with three neighbours and a 7 with four. You do not know yet
    which bridges will be double, but you can draw one each way now.
  lesson.one-each-way.method: >-
    Start with a 3 in a corner, a 5 on a side and any 7. Then look at each 3 and 5 that has lost a neighbour,
    because that neighbour is finished or a bridge blocks the way.

  lesson.the-rest.title: The rest must go here
  lesson.the-rest.idea: >-
    Cover one of an island's channels with a finger, and add up the room in the others. If that is less than the
    island needs, the rest must go through the covered channel. For example, a 2 whose only neighbours are a 1
    and a 3 can send just one bridge to the 1. So it sends at least one to the 3.
  lesson.the-rest.method: >-
    Look for an island whose channels have room for just one bridge more than it needs. Each of its channels
    that has room for two then gets at least one. This often happens beside a 1, or beside an island that needs
    only one more bridge.

  lesson.pairs.title: Pairs of 1s and 2s
  lesson.pairs.idea: >-
    All the islands must end up in one group. A bridge between two 1s would finish both and cut them off from
    the rest, so two 1s are never joined. A double bridge between two 2s would do the same, so two 2s share at
    most one bridge.
  lesson.pairs.method: >-
    Mark × between two 1s that are neighbours, and ≤1 between two 2s. Then count the room around those islands
    again. A 2 with two neighbours, one of them a 2, must now send a bridge to the other.

  lesson.closed-groups.title: Do not finish a group
  lesson.closed-groups.idea: >-
    What holds for a pair holds for a group of any size. If all the islands of a group are finished, no bridge
    can ever join it to the rest. So never make a move that finishes every island of a group, unless it also
    finishes the puzzle.
  lesson.closed-groups.method: >-
    Find two neighbours that could finish each other, because each needs one more bridge or each needs two.
    Follow the bridges from both. If every other island that you reach is finished, the move would cut them all
    off. Mark the channel, and count again at its two islands.

  lesson.only-way-out.title: The only way out
  lesson.only-way-out.idea: >-
    Every part of the board must be joined to the rest. A way out of a part is an open channel from one of its
    islands to an island outside it. If a part has only one way out, that channel must get a bridge. The part
    may be one group, or several groups that lie together.
  lesson.only-way-out.method: >-
    Take a group whose islands are nearly all finished, and list the open channels that lead out of it. Leave
    out those marked ×. If they all lead to one or two islands nearby, take those islands and the group together,
    and count the ways out of that larger part.

  lesson.triples.title: Three islands that close up
  lesson.triples.idea: >-
    An island can cut itself off together with two neighbours. A 2 does so if it joins two 1s. A 3 does so if
    it sends one bridge to a 1 and two to a 2. A 4 does so if it sends double bridges to two 2s. In each case all
    three islands would be finished, so at least one bridge must go somewhere else.
  lesson.triples.method: >-
    Look for an island with three open channels, where two of the neighbours add up to exactly its own number
    and have no bridges to any other island. The third neighbour gets at least one bridge.

  lesson.island-options.title: Try each way to finish an island
  lesson.island-options.idea: >-
    An island that is nearly finished has only a few ways to place its last bridges. List them. Strike out any
    way that would finish a whole group and cut it off. Whatever all the remaining ways agree on is certain.
    This is the idea of the last lesson, with groups in place of single islands.
  lesson.island-options.method: >-
    Look for an island that could finish two of its neighbours at once, and itself with them. Follow the bridges
    from all three. If you reach no other unfinished island, that way is out, so the island must send a bridge
    somewhere else.

  lesson.dead-ends.title: Dead ends and walls
  lesson.dead-ends.idea: >-
    A part of the board may have fewer ways out than it seems. A 1 takes one bridge and passes none on, so it is a
    dead end. So is a group that needs just one more bridge in all. If every way out but one leads to a dead end,
    that one must get a bridge. Ways out can also be crossed. A bridge that would cross all of them would be a
    wall that cuts the part off, so its channel stays empty.
  lesson.dead-ends.method: >-
    Take a group or a corner of the board that has few ways out, and see where each of them leads. Leave out
    those that lead to a dead end. If just one way is left, draw a bridge there. If one empty channel crosses all
    the ways out, mark it × and count again at its two islands.

  lesson.starving.title: Leave enough for the others
  lesson.starving.idea: >-
    An island's bridges take room away from other islands. They use up what its neighbours can take, and they
    close the channels that they cross. If one way to finish an island would leave another island with less room
    than it needs, strike that way out. Whatever the remaining ways agree on is certain.
  lesson.starving.method: >-
    Look for four islands on the corners of a rectangle. Two opposite corners share the other two as neighbours.
    Imagine that one of them sends all its bridges to those two, and count the room left for the opposite
    corner. Look also for an island whose bridges could cross two channels of one other island.

  lesson.crossings.title: Two bridges that would cross
  lesson.crossings.idea: >-
    Where two channels cross, only one of them can hold a bridge. Sometimes a move would force one island to use
    the first channel, and another island to use the second. Those two bridges would cross, so that move is
    wrong.
  lesson.crossings.method: >-
    Find two open channels that cross, each with an island that has little room to spare. Look for one move
    nearby that takes the spare room from both, often by finishing a neighbour of each. Rule that move out, and
    count again.

  lesson.parity.title: Odd and even
  lesson.parity.idea: >-
    Take some unfinished islands, and add up what they need. A bridge between two of them lowers that total by
    two, so such bridges alone can never use up an odd total. Suppose that just one open channel leads from these
    islands to the other unfinished ones. If the total is odd, that channel gets exactly one more bridge. If it
    is even, the channel gets two more or none. The answers call this parity, and count in bridge ends: each
    bridge has two, and an island needs as many ends as bridges.
  lesson.parity.method: >-
    Ignore the finished islands, and follow only the channels that still have room. Look for a patch of islands
    that hangs on the rest by a single such channel, and add up what the patch needs. If the total is even and
    the channel has room for only one more bridge, it gets none.

  lesson.shortages.title: Not enough to go round
  lesson.shortages.idea: >-
    Several islands may depend on the same neighbours. Add up what those islands need, and then what their
    shared neighbours can still take. If the neighbours can take too little, the rest must go through another
    channel. If all their neighbours together can take only just enough, those neighbours have no bridge to
    spare for any other island.
  lesson.shortages.method: >-
    Look for two or three islands that are not neighbours of each other, often on a diagonal, and that share
    neighbours with low numbers. Count each shared neighbour only once, since it cannot give the same bridge to
    two islands. The answers test a move by supposing it, and then taking the two sums.

  lesson.what-if.title: What if?
  lesson.what-if.idea: >-
    When nothing else helps, suppose a move and follow it in light pencil, using the earlier lessons. If you reach
    something impossible, the move was wrong and its opposite is certain. Rub out the pencil and keep only that.
    This is not guessing, because you keep nothing that you supposed. If you reach nothing impossible, you have
    learned nothing, so rub it out and try another move.
  lesson.what-if.method: >-
    Choose an island with only two ways to be finished, where either way forces several more bridges. After each
    forced bridge, check for an island with too little room, for two bridges that cross, and above all for a group
    that is cut off. In these drills, a few moves are enough to reach it. The answers name some endings:
    "crossed exits" means that bridges block a group's ways out, and "an odd pocket" that some islands are left
    to share an odd need.
