version: 1
id: stairs-dead-end
name: No way on
puzzle: stairs
level: 1
cost: 0
matcher: overdrawn
description: A position that no move can enter, or none can leave, shows that there is no route.
text: >-
  {way_in?No move is left that leaves|{neighbours?No move lands on|No move is left that lands on}} position
  {island}.
