version: 1
id: stairs-early-loop
name: Early loop
puzzle: stairs
level: 2
cost: 10
matcher: early-loop
description: >-
  A move from the end of a path back to its start would close a loop. Unless the path has visited every
  position, the move is ruled out.
text: >-
  The route already runs through positions {members}. Going {channel} would close that loop and miss the other
  {outside?|position|{outside} positions}, so it is ruled out.
