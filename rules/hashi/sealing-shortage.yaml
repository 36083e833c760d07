version: 1
id: sealing-shortage
name: Sealing shortage
level: 4
cost: 62
matcher: sealing-shortage
when: {clues: {max: 12}, size: {max: 80}}
in_chains: false
description: >-
  In a shortage with a little to spare, that spare may be needed for a region's way out. Whatever else would
  spend it, and so close every way out, cannot happen.
text: >-
  {@takers-need}. {givers?|{givers} {givers?|has|have} {offered} left to give{inlets?|, and
  }}{inlets?|{inlets} can supply {carried}{@counts-twice}}: only {spare} to spare. To {@otherwise} would spend
  that{doubled?| at its two ends}, leaving nothing for {exits/{at}} and cutting off {@region}. So {@move}.
short: >-
  {takers} need {needed} more. {givers} can give {offered}{inlets?|, other channels {carried}}: only {spare}
  to spare. To {@otherwise} would spend that, leaving {givers?|it|them} nothing for the last {exits?|way|ways}
  out of {anchor}'s region of {size#} islands. So {@move}.
example:
  puzzle: {grid: [".2..5.2", "2..2...", "....4.2", ".2.3...", "3.2.2.1"]}
  note: >-
    The islands on the right and along the top have two ways to the rest, r1c2-r4c2 and r5c3-r5c5. The sum
    shows that they cannot use the first without the second.
near_miss:
  puzzle: {grid: [".1..5.2", "2..2...", "....4.2", ".2.3...", "3.3.2.1"]}
  note: >-
    A 1 at r1c2 is used up by the 5, so r1c2-r4c2 closes without any sum.
