# The words on and under boards that are drawn in characters.
version: 1
language: en
phrases:
  # These five are read back when a printed board is given as input, so only a built-in language can
  # change them. The laws must hold no comma.
  board.marks: Marks
  board.variant: Variant
  board.most-bridges: "up to {count} {count?bridges|bridge|bridges} a pair"
  board.no-loops: no loops
  board.need-not-connect: need not connect

  # The labels of lists under a board.
  board.needs: Needs
  board.needs-before: Needs before the move
  board.move: Move

  # The key to the small board of a hard step. Each line is given once.
  board.key.group: Brackets mark the group.
  board.key.groups: Brackets mark the members of all the groups in this step.
  board.key.closed: × marks a way that is closed.
  board.key.limit: ≤ gives the most bridges that a way can hold.

  # The rows of a staircase's table.
  board.position: Position
  board.number: Number
  board.up: Up to
  board.down: Down to
