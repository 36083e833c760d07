version: 1
id: stairs-trapped
name: Trapped
puzzle: stairs
level: 2
cost: 0
matcher: trapped
description: >-
  A loop that has closed early, or any part of the staircase that no move leaves, shows that there is no
  route.
text: >-
  {closed?No move leads from {size?|position|positions} {members} to|The moves through
  {size?|position|positions} {members} close a loop that misses} the other {outside?|position|{outside}
  positions}.
