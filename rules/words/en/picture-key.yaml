# The words in pictures. They stand in small spaces, so keep them short.
version: 1
language: en
phrases:
  picture.puzzle: Puzzle
  picture.board: "{width} by {height}, {islands} {islands?islands|island|islands}"
  picture.staircase: "staircase of {steps} {steps?steps|step|steps}"
  # For a screen reader.
  picture.panel: A part of the board, marked as the step's words say.
  # On a staircase: the first position, and the arrow that shows which way it rises.
  picture.start: start 0
  picture.up: up

  # The titles of a step's panels. Each has room for about 16 letters.
  picture.title.reason: The reason
  picture.title.supposition: Suppose…
  picture.title.sequel: Then…
  # The panel of a chain that starts with the link that has this number.
  picture.title.from: "From line {number}"
  picture.title.case: "Option {number}"
  # The reason for the link of a chain that has this number.
  picture.title.link: "Why {number} follows"
  picture.title.move: "So: the move"
  # What would follow if a player's wrong bridge or mark stayed.
  picture.title.mistake: If it stayed…

  # The key. {stairs} is 1 on a staircase, which has moves and no bridges.
  picture.key.new: "{stairs?new bridge|new move}"
  picture.key.supposition: "the supposition"
  picture.key.supposed: "{stairs?supposed bridge|supposed move}"
  picture.key.room: room for a bridge
  picture.key.asked: the channel asked about
  picture.key.wrong: take off
  picture.key.first: first solution only
  picture.key.second: second solution only
  picture.key.closed: "{stairs?no bridge here|ruled out}"
  picture.key.closed-earlier: "{stairs?closed earlier|ruled out earlier}"
  picture.key.closed-if-so: "{stairs?would be closed|would be ruled out}"
  picture.key.limit: at most this many in all
  picture.key.limit-earlier: "a limit found earlier"
  picture.key.limit-if-so: "would hold at most this many"
  picture.key.need: bridges still needed
  picture.key.link: number in the text
  picture.key.finished: "{stairs?finished|way in and out known}"
  picture.key.finished-if-so: would be finished
  picture.key.cited: look here
  picture.key.giver: "a neighbour that can give bridges"
  picture.key.failing: impossible
  picture.key.group: "{stairs?the islands meant, and the ways between them|the part meant}"
  picture.key.failing-group: "{stairs?the group that fails|the part that fails}"
  picture.key.exit: the way out
  picture.key.open: still possible
  picture.key.clash: bridges cross
  picture.key.suspect: suggested repair
