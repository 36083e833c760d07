version: 1
id: what-if
verdict: unique
method: what-if
guesses: 0
bridges:
- - 0
  - 1
  - 2
  - 1
  - 1
- - 0
  - 1
  - 0
  - 3
  - 1
- - 2
  - 1
  - 6
  - 1
  - 1
- - 6
  - 1
  - 6
  - 4
  - 2
- - 0
  - 3
  - 3
  - 3
  - 2
- - 0
  - 3
  - 0
  - 5
  - 2
- - 3
  - 3
  - 5
  - 3
  - 1
- - 2
  - 4
  - 6
  - 4
  - 1
- - 0
  - 5
  - 4
  - 5
  - 1
- - 4
  - 5
  - 6
  - 5
  - 1
grade: master
puzzle:
  id: what-if
  grid:
  - '........'
  - 2.2...3.
  - '........'
  - 5..3.1..
  - ..1...3.
  - 3...2.1.
  - '........'
steps:
- id: 1
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r4c6 needs only one bridge, so r4c4-r4c6 can take at most one.
  islands:
  - - 5
    - 3
  uses: []
  concludes:
  - channel:
    - 3
    - 3
    - 5
    - 3
    min: 0
    max: 1
- id: 2
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r5c3 needs only one bridge, so each of r2c3-r5c3 and r5c3-r5c7 can take at most one.
  islands:
  - - 2
    - 4
  uses: []
  concludes:
  - channel:
    - 2
    - 1
    - 2
    - 4
    min: 0
    max: 1
  - channel:
    - 2
    - 4
    - 6
    - 4
    min: 0
    max: 1
- id: 3
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r6c7 needs only one bridge, so each of r5c7-r6c7 and r6c5-r6c7 can take at most one.
  islands:
  - - 6
    - 5
  uses: []
  concludes:
  - channel:
    - 6
    - 4
    - 6
    - 5
    min: 0
    max: 1
  - channel:
    - 4
    - 5
    - 6
    - 5
    min: 0
    max: 1
- id: 4
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 1 at r4c6 sees only one island, r4c4, so r4c4-r4c6 gets one bridge.
  islands:
  - - 5
    - 3
  uses: []
  concludes:
  - channel:
    - 3
    - 3
    - 5
    - 3
    min: 1
    max: 2
- id: 5
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r4c4 still needs two more bridges, and only its channel to r4c1 can take them. So r4c1-r4c4 gets two bridges.
  islands:
  - - 3
    - 3
  uses:
  - 1
  concludes:
  - channel:
    - 0
    - 3
    - 3
    - 3
    min: 2
    max: 2
- id: 6
  rule: crossing
  name: Crossing
  level: 1
  role: folded
  text: The bridge on r4c1-r4c4 closes r2c3-r5c3, which it crosses.
  islands: []
  uses:
  - 5
  concludes:
  - channel:
    - 2
    - 1
    - 2
    - 4
    min: 0
    max: 0
- id: 7
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 1 at r5c3 can now reach only one island, r5c7, so r5c3-r5c7 gets one bridge.
  islands:
  - - 2
    - 4
  uses:
  - 6
  concludes:
  - channel:
    - 2
    - 4
    - 6
    - 4
    min: 1
    max: 2
- id: 8
  rule: one-each-way
  name: One each way
  level: 1
  text: 'The 3 at r2c7 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one: r2c3 and r5c7.'
  islands:
  - - 6
    - 1
  uses: []
  concludes:
  - channel:
    - 2
    - 1
    - 6
    - 1
    min: 1
    max: 2
  - channel:
    - 6
    - 1
    - 6
    - 4
    min: 1
    max: 2
- id: 9
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 2 at r2c3 needs only one more, so r2c1-r2c3 can take at most one more.
  islands:
  - - 2
    - 1
  uses:
  - 8
  concludes:
  - channel:
    - 0
    - 1
    - 2
    - 1
    min: 0
    max: 1
- id: 10
  rule: one-each-way
  name: One each way
  level: 1
  text: 'The 5 at r4c1 can reach three neighbours. Any two of them can take only four bridges, so each gets at least one: r2c1 and r6c1.'
  islands:
  - - 0
    - 3
  uses: []
  concludes:
  - channel:
    - 0
    - 1
    - 0
    - 3
    min: 1
    max: 2
  - channel:
    - 0
    - 3
    - 0
    - 5
    min: 1
    max: 2
- id: 11
  rule: one-each-way
  name: One each way
  level: 1
  text: The 3 at r6c1 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one. That is new for r6c5.
  islands:
  - - 0
    - 5
  uses: []
  concludes:
  - channel:
    - 0
    - 5
    - 4
    - 5
    min: 1
    max: 2
- id: 12
  rule: what-if
  name: What if
  level: 5
  text: So r2c1-r2c3 gets one bridge.
  islands: []
  uses: []
  concludes:
  - channel:
    - 0
    - 1
    - 2
    - 1
    min: 1
    max: 2
  chain:
  - id: 13
    rule: suppose
    name: Suppose
    level: 0
    text: What if r2c1-r2c3 stayed empty?
    islands: []
    uses: []
    concludes:
    - channel:
      - 0
      - 1
      - 2
      - 1
      min: 0
      max: 0
  - id: 14
    rule: only-way-out
    name: Only way out
    level: 2
    text: r5c7-r6c7 is the only channel left between r2c3, r2c7, r5c3 and r5c7 and the other 7 islands, so it gets at least one bridge.
    islands: []
    region:
    - - 2
      - 1
    - - 6
      - 1
    - - 2
      - 4
    - - 6
      - 4
    uses:
    - 13
    concludes:
    - channel:
      - 6
      - 4
      - 6
      - 5
      min: 1
      max: 2
  - id: 15
    rule: only-way-out
    name: Only way out
    level: 2
    text: r6c5-r6c7 is the only channel left between the 5 islands on the side of r6c7 and the other 6 islands, so it gets at least one bridge.
    islands: []
    region:
    - - 2
      - 1
    - - 6
      - 1
    - - 2
      - 4
    - - 6
      - 4
    - - 6
      - 5
    uses:
    - 13
    concludes:
    - channel:
      - 4
      - 5
      - 6
      - 5
      min: 1
      max: 2
  - id: 16
    rule: too-many
    name: Too many bridges
    level: 1
    text: The 1 at r6c7 has two bridges, which is too many.
    islands:
    - - 6
      - 5
    uses:
    - 14
    - 15
    concludes: []
    contradiction: true
- id: 17
  rule: finished-island
  name: Finished island
  level: 1
  role: silent
  text: The 2 at r2c1 is complete, so r2c1-r4c1 stays at one bridge.
  islands:
  - - 0
    - 1
  uses:
  - 12
  concludes:
  - channel:
    - 0
    - 1
    - 0
    - 3
    min: 0
    max: 1
- id: 18
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 2 at r2c3 is complete, so r2c3-r2c7 stays at one bridge.
  islands:
  - - 2
    - 1
  uses:
  - 12
  concludes:
  - channel:
    - 2
    - 1
    - 6
    - 1
    min: 0
    max: 1
- id: 19
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r2c7 still needs one more bridge, and only its channel to r5c7 can take it. So r2c7-r5c7 gets a second bridge.
  islands:
  - - 6
    - 1
  uses:
  - 18
  concludes:
  - channel:
    - 6
    - 1
    - 6
    - 4
    min: 2
    max: 2
- id: 20
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 3 at r5c7 is complete, so r5c7-r6c7 stays empty.
  islands:
  - - 6
    - 4
  uses:
  - 7
  - 19
  concludes:
  - channel:
    - 6
    - 4
    - 6
    - 5
    min: 0
    max: 0
- id: 21
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 1 at r6c7 can now reach only one island, r6c5, so r6c5-r6c7 gets one bridge.
  islands:
  - - 6
    - 5
  uses:
  - 20
  concludes:
  - channel:
    - 4
    - 5
    - 6
    - 5
    min: 1
    max: 2
- id: 22
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 2 at r6c5 is complete, so r6c1-r6c5 stays at one bridge.
  islands:
  - - 4
    - 5
  uses:
  - 21
  concludes:
  - channel:
    - 0
    - 5
    - 4
    - 5
    min: 0
    max: 1
- id: 23
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r6c1 still needs one more bridge, and only its channel to r4c1 can take it. So r4c1-r6c1 gets a second bridge.
  islands:
  - - 0
    - 5
  uses:
  - 22
  concludes:
  - channel:
    - 0
    - 3
    - 0
    - 5
    min: 2
    max: 2
---
version: 1
id: shortage
verdict: unique
method: rules
guesses: 0
bridges:
- - 0
  - 1
  - 2
  - 1
  - 1
- - 0
  - 1
  - 0
  - 3
  - 1
- - 2
  - 1
  - 6
  - 1
  - 2
- - 2
  - 1
  - 2
  - 5
  - 1
- - 6
  - 1
  - 6
  - 3
  - 1
- - 0
  - 3
  - 0
  - 5
  - 2
- - 3
  - 3
  - 6
  - 3
  - 1
- - 6
  - 3
  - 6
  - 5
  - 1
- - 0
  - 5
  - 2
  - 5
  - 1
- - 2
  - 5
  - 6
  - 5
  - 1
grade: expert
puzzle:
  id: shortage
  grid:
  - '........'
  - 2.4...3.
  - '........'
  - 3..1..3.
  - '........'
  - 3.3...2.
  - '........'
steps:
- id: 1
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r4c4 needs only one bridge, so each of r4c1-r4c4 and r4c4-r4c7 can take at most one.
  islands:
  - - 3
    - 3
  uses: []
  concludes:
  - channel:
    - 0
    - 3
    - 3
    - 3
    min: 0
    max: 1
  - channel:
    - 3
    - 3
    - 6
    - 3
    min: 0
    max: 1
- id: 2
  rule: one-each-way
  name: One each way
  level: 1
  text: 'The 3 at r2c7 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one: r2c3 and r4c7.'
  islands:
  - - 6
    - 1
  uses: []
  concludes:
  - channel:
    - 2
    - 1
    - 6
    - 1
    min: 1
    max: 2
  - channel:
    - 6
    - 1
    - 6
    - 3
    min: 1
    max: 2
- id: 3
  rule: one-each-way
  name: One each way
  level: 1
  text: 'The 3 at r6c1 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one: r4c1 and r6c3.'
  islands:
  - - 0
    - 5
  uses: []
  concludes:
  - channel:
    - 0
    - 3
    - 0
    - 5
    min: 1
    max: 2
  - channel:
    - 0
    - 5
    - 2
    - 5
    min: 1
    max: 2
- id: 4
  rule: crossing-shortage
  name: Crossing shortage
  level: 4
  text: A bridge on r4c1-r4c4 would cross r2c3-r6c3. r2c3, r4c1, r4c7 and r6c3 need nine more bridges between them, but then r2c1, r2c7, r4c4, r6c1 and r6c7 together have only seven left to give. That is not enough, so r4c1-r4c4 stays empty.
  islands:
  - - 0
    - 1
  - - 2
    - 1
  - - 6
    - 1
  - - 0
    - 3
  - - 3
    - 3
  - - 6
    - 3
  - - 0
    - 5
  - - 2
    - 5
  - - 6
    - 5
  region:
  - - 2
    - 1
  - - 0
    - 3
  - - 6
    - 3
  - - 2
    - 5
  uses: []
  concludes:
  - channel:
    - 0
    - 3
    - 3
    - 3
    min: 0
    max: 0
- id: 5
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 1 at r4c4 can now reach only one island, r4c7, so r4c4-r4c7 gets one bridge.
  islands:
  - - 3
    - 3
  uses:
  - 4
  concludes:
  - channel:
    - 3
    - 3
    - 6
    - 3
    min: 1
    max: 2
- id: 6
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 3 at r4c7 needs only one more, so r4c7-r6c7 can take at most one more.
  islands:
  - - 6
    - 3
  uses:
  - 2
  - 5
  concludes:
  - channel:
    - 6
    - 3
    - 6
    - 5
    min: 0
    max: 1
- id: 7
  rule: one-each-way
  name: One each way
  level: 1
  text: The 3 at r4c1 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one. That is new for r2c1.
  islands:
  - - 0
    - 3
  uses:
  - 4
  concludes:
  - channel:
    - 0
    - 1
    - 0
    - 3
    min: 1
    max: 2
- id: 8
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 2 at r2c1 needs only one more, so r2c1-r2c3 can take at most one more.
  islands:
  - - 0
    - 1
  uses:
  - 7
  concludes:
  - channel:
    - 0
    - 1
    - 2
    - 1
    min: 0
    max: 1
- id: 9
  rule: takes-the-rest
  name: Takes the rest
  level: 1
  text: The 4 at r2c3 needs three more bridges. It can send only one to r2c1 and one more to r2c7, so r2c3-r6c3 gets at least one bridge.
  islands:
  - - 2
    - 1
  uses:
  - 8
  concludes:
  - channel:
    - 2
    - 1
    - 2
    - 5
    min: 1
    max: 2
- id: 10
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 3 at r6c3 needs only one more, so r6c3-r6c7 can take at most one more.
  islands:
  - - 2
    - 5
  uses:
  - 3
  - 9
  concludes:
  - channel:
    - 2
    - 5
    - 6
    - 5
    min: 0
    max: 1
- id: 11
  rule: just-enough-room
  name: Just enough room
  level: 1
  text: The 2 at r6c7 needs two bridges, and there is room for exactly two. So it sends one to r4c7 and one to r6c3.
  islands:
  - - 6
    - 5
  uses:
  - 6
  - 10
  concludes:
  - channel:
    - 6
    - 3
    - 6
    - 5
    min: 1
    max: 2
  - channel:
    - 2
    - 5
    - 6
    - 5
    min: 1
    max: 2
- id: 12
  rule: finished-island
  name: Finished island
  level: 1
  role: silent
  text: The 3 at r4c7 is complete, so r2c7-r4c7 stays at one bridge.
  islands:
  - - 6
    - 3
  uses:
  - 5
  - 11
  concludes:
  - channel:
    - 6
    - 1
    - 6
    - 3
    min: 0
    max: 1
- id: 13
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 3 at r6c3 is complete, so r2c3-r6c3 stays at one bridge and r6c1-r6c3 stays at one bridge.
  islands:
  - - 2
    - 5
  uses:
  - 3
  - 9
  - 11
  concludes:
  - channel:
    - 2
    - 1
    - 2
    - 5
    min: 0
    max: 1
  - channel:
    - 0
    - 5
    - 2
    - 5
    min: 0
    max: 1
- id: 14
  rule: just-enough-room
  name: Just enough room
  level: 1
  text: The 4 at r2c3 needs two more bridges, and there is room for exactly two. So it sends one to r2c1 and one more to r2c7.
  islands:
  - - 2
    - 1
  uses:
  - 8
  - 13
  concludes:
  - channel:
    - 0
    - 1
    - 2
    - 1
    min: 1
    max: 2
  - channel:
    - 2
    - 1
    - 6
    - 1
    min: 2
    max: 2
- id: 15
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 2 at r2c1 is complete, so r2c1-r4c1 stays at one bridge.
  islands:
  - - 0
    - 1
  uses:
  - 14
  concludes:
  - channel:
    - 0
    - 1
    - 0
    - 3
    min: 0
    max: 1
- id: 16
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r4c1 still needs one more bridge, and only its channel to r6c1 can take it. So r4c1-r6c1 gets a second bridge.
  islands:
  - - 0
    - 3
  uses:
  - 4
  - 15
  concludes:
  - channel:
    - 0
    - 3
    - 0
    - 5
    min: 2
    max: 2
---
version: 1
id: ambiguous
verdict: multiple
method: search
guesses: 2
search: algorithm-x
bridges:
- - 0
  - 0
  - 2
  - 0
  - 2
- - 0
  - 0
  - 0
  - 2
  - 1
- - 2
  - 0
  - 2
  - 2
  - 1
- - 0
  - 2
  - 2
  - 2
  - 2
other:
- - 0
  - 0
  - 2
  - 0
  - 1
- - 0
  - 0
  - 0
  - 2
  - 2
- - 2
  - 0
  - 2
  - 2
  - 2
- - 0
  - 2
  - 2
  - 2
  - 1
puzzle:
  id: ambiguous
  grid:
  - '3.3'
  - '...'
  - '3.3'
steps:
- id: 1
  rule: one-each-way
  name: One each way
  level: 1
  text: 'The 3 at r1c1 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one: r1c3 and r3c1.'
  islands:
  - - 0
    - 0
  uses: []
  concludes:
  - channel:
    - 0
    - 0
    - 2
    - 0
    min: 1
    max: 2
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 1
    max: 2
- id: 2
  rule: one-each-way
  name: One each way
  level: 1
  text: The 3 at r1c3 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one. That is new for r3c3.
  islands:
  - - 2
    - 0
  uses: []
  concludes:
  - channel:
    - 2
    - 0
    - 2
    - 2
    min: 1
    max: 2
- id: 3
  rule: one-each-way
  name: One each way
  level: 1
  text: The 3 at r3c1 can reach two neighbours. Either one alone can take only two bridges, so each gets at least one. That is new for r3c3.
  islands:
  - - 0
    - 2
  uses: []
  concludes:
  - channel:
    - 0
    - 2
    - 2
    - 2
    min: 1
    max: 2
- id: 4
  rule: guess
  name: Guess
  level: 0
  text: 'The puzzle has more than one solution, and two of them differ here. No logic could decide this, so choose: r1c1-r1c3 gets a second bridge.'
  islands: []
  uses: []
  concludes:
  - channel:
    - 0
    - 0
    - 2
    - 0
    min: 2
    max: 2
- id: 5
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 3 at r1c1 is complete, so r1c1-r3c1 stays at one bridge.
  islands:
  - - 0
    - 0
  uses:
  - 4
  concludes:
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 0
    max: 1
- id: 6
  rule: finished-island
  name: Finished island
  level: 1
  role: silent
  text: The 3 at r1c3 is complete, so r1c3-r3c3 stays at one bridge.
  islands:
  - - 2
    - 0
  uses:
  - 4
  concludes:
  - channel:
    - 2
    - 0
    - 2
    - 2
    min: 0
    max: 1
- id: 7
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r3c1 still needs one more bridge, and only its channel to r3c3 can take it. So r3c1-r3c3 gets a second bridge.
  islands:
  - - 0
    - 2
  uses:
  - 5
  concludes:
  - channel:
    - 0
    - 2
    - 2
    - 2
    min: 2
    max: 2
---
version: 1
id: unsolvable
verdict: unsolvable
method: rules
guesses: 0
bridges: []
puzzle:
  id: unsolvable
  grid:
  - '2.3'
  - '...'
  - '2.2'
steps:
- id: 1
  rule: odd-region
  name: Odd region
  level: 4
  text: 'r1c1, r1c3, r3c1 and r3c3 can get further bridges only from each other, and still need 2, 3, 2 and 2: 9 in all. Each bridge supplies two, so an odd total cannot be met.'
  islands:
  - - 0
    - 0
  - - 2
    - 0
  - - 0
    - 2
  - - 2
    - 2
  region:
  - - 0
    - 0
  - - 2
    - 0
  - - 0
    - 2
  - - 2
    - 2
  uses: []
  concludes: []
  contradiction: true
---
version: 1
id: variant
verdict: unique
method: rules
guesses: 0
bridges:
- - 0
  - 0
  - 2
  - 0
  - 3
- - 0
  - 0
  - 0
  - 2
  - 1
- - 2
  - 0
  - 4
  - 0
  - 1
- - 2
  - 0
  - 2
  - 2
  - 3
grade: easy
puzzle:
  id: variant
  grid:
  - 4.?.1
  - '.....'
  - 1.3..
  max_bridges: 3
  loops: false
steps:
- id: 1
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r1c5 needs only one bridge, so r1c3-r1c5 can take at most one.
  islands:
  - - 4
    - 0
  uses: []
  concludes:
  - channel:
    - 2
    - 0
    - 4
    - 0
    min: 0
    max: 1
- id: 2
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 1 at r3c1 needs only one bridge, so each of r1c1-r3c1 and r3c1-r3c3 can take at most one.
  islands:
  - - 0
    - 2
  uses: []
  concludes:
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 0
    max: 1
  - channel:
    - 0
    - 2
    - 2
    - 2
    min: 0
    max: 1
- id: 3
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 1 at r1c5 sees only one island, r1c3, so r1c3-r1c5 gets one bridge.
  islands:
  - - 4
    - 0
  uses: []
  concludes:
  - channel:
    - 2
    - 0
    - 4
    - 0
    min: 1
    max: 3
- id: 4
  rule: just-enough-room
  name: Just enough room
  level: 1
  text: The 4 at r1c1 needs four bridges, and there is room for exactly four. So it sends three to r1c3 and one to r3c1.
  islands:
  - - 0
    - 0
  uses:
  - 2
  concludes:
  - channel:
    - 0
    - 0
    - 2
    - 0
    min: 3
    max: 3
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 1
    max: 3
- id: 5
  rule: finished-island
  name: Finished island
  level: 1
  role: folded
  text: The 1 at r3c1 is complete, so r3c1-r3c3 stays empty.
  islands:
  - - 0
    - 2
  uses:
  - 4
  concludes:
  - channel:
    - 0
    - 2
    - 2
    - 2
    min: 0
    max: 0
- id: 6
  rule: only-neighbour
  name: Only one neighbour
  level: 1
  text: The 3 at r3c3 can now reach only one island, r1c3, so r1c3-r3c3 gets three bridges.
  islands:
  - - 2
    - 2
  uses:
  - 5
  concludes:
  - channel:
    - 2
    - 0
    - 2
    - 2
    min: 3
    max: 3
---
version: 1
id: staircase
verdict: unique
method: rules
guesses: 0
route:
- 0
- 5
- 1
- 7
- 4
- 6
- 2
- 3
- 0
numbers:
- 6
- 3
- 1
- 2
- 5
- 5
- 2
- 6
- 6
directions:
- up
- down
- down
- down
- down
- up
- up
- up
grade: medium
puzzle:
  id: staircase
  stairs:
  - 6
  - 1
  - 2
  - 6
  - 5
  - 3
  - 5
  - 2
steps:
- id: 1
  rule: stairs-stays-put
  name: Stays put
  level: 1
  text: From the 1 at position 1, going up 0 lands on position 1 again. That gets nowhere, so it is ruled out.
  positions: []
  part:
  - 1
  uses: []
  concludes:
  - move:
    - 1
    - 1
    min: 0
    max: 0
- id: 2
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 1 has only one way out left, so the route goes 1→7 (down 2).
  positions:
  - 1
  uses:
  - 1
  concludes:
  - move:
    - 1
    - 7
    min: 1
    max: 1
- id: 3
  rule: stairs-already-entered
  name: Already entered
  level: 1
  role: folded
  text: Position 7 has its way in, which rules out 2→7 and 5→7.
  positions:
  - 7
  uses:
  - 2
  concludes:
  - move:
    - 2
    - 7
    min: 0
    max: 0
  - move:
    - 5
    - 7
    min: 0
    max: 0
- id: 4
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 2 has only one way out left, so the route goes 2→3 (up 1).
  positions:
  - 2
  uses:
  - 3
  concludes:
  - move:
    - 2
    - 3
    min: 1
    max: 1
- id: 5
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 5 has only one way out left, so the route goes 5→1 (down 4).
  positions:
  - 5
  uses:
  - 3
  concludes:
  - move:
    - 5
    - 1
    min: 1
    max: 1
- id: 6
  rule: stairs-already-entered
  name: Already entered
  level: 1
  role: folded
  text: Position 1 has its way in, which rules out 0→1.
  positions:
  - 1
  uses:
  - 5
  concludes:
  - move:
    - 0
    - 1
    min: 0
    max: 0
- id: 7
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 0 has only one way out left, so the route goes 0→5 (up 5).
  positions:
  - 0
  uses:
  - 6
  concludes:
  - move:
    - 0
    - 5
    min: 1
    max: 1
- id: 8
  rule: stairs-only-way-in
  name: Only way in
  level: 1
  text: Only one move lands on position 2, so the route goes 6→2 (up 4).
  positions:
  - 2
  uses: []
  concludes:
  - move:
    - 6
    - 2
    min: 1
    max: 1
- id: 9
  rule: stairs-already-left
  name: Already left
  level: 1
  role: silent
  text: Position 6 has its way out, which rules out 6→0.
  positions:
  - 6
  uses:
  - 8
  concludes:
  - move:
    - 6
    - 0
    min: 0
    max: 0
- id: 10
  rule: stairs-only-way-in
  name: Only way in
  level: 1
  text: Only one move lands on position 6, so the route goes 4→6 (down 6).
  positions:
  - 6
  uses: []
  concludes:
  - move:
    - 4
    - 6
    min: 1
    max: 1
- id: 11
  rule: stairs-already-left
  name: Already left
  level: 1
  role: silent
  text: Position 4 has its way out, which rules out 4→0.
  positions:
  - 4
  uses:
  - 10
  concludes:
  - move:
    - 4
    - 0
    min: 0
    max: 0
- id: 12
  rule: stairs-early-loop
  name: Early loop
  level: 2
  text: The route already runs through positions 4, 6, 2 and 3. Going 3→4 would close that loop and miss the other 4 positions, so it is ruled out.
  positions: []
  part:
  - 2
  - 3
  - 4
  - 6
  uses:
  - 4
  - 8
  - 10
  concludes:
  - move:
    - 3
    - 4
    min: 0
    max: 0
- id: 13
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 3 has only one way out left, so the route goes 3→0 (up 5).
  positions:
  - 3
  uses:
  - 12
  concludes:
  - move:
    - 3
    - 0
    min: 1
    max: 1
- id: 14
  rule: stairs-already-entered
  name: Already entered
  level: 1
  role: folded
  text: Position 0 has its way in, which rules out 7→0.
  positions:
  - 0
  uses:
  - 13
  concludes:
  - move:
    - 7
    - 0
    min: 0
    max: 0
- id: 15
  rule: stairs-only-way-out
  name: Only way out
  level: 1
  text: Position 7 has only one way out left, so the route goes 7→4 (down 3).
  positions:
  - 7
  uses:
  - 14
  concludes:
  - move:
    - 7
    - 4
    min: 1
    max: 1
version: 1
id: position
verdict: unique
method: rules
guesses: 0
bridges:
- - 0
  - 0
  - 2
  - 0
  - 2
- - 0
  - 0
  - 0
  - 2
  - 1
- - 2
  - 0
  - 2
  - 2
  - 1
- - 0
  - 2
  - 2
  - 2
  - 2
grade: easy
puzzle:
  id: position
  grid:
  - '3.3'
  - '...'
  - '3.3'
played:
- - 0
  - 0
  - 2
  - 0
  - 2
steps:
- id: 1
  rule: given
  name: Played
  level: 0
  role: silent
  text: r1c1-r1c3 has two bridges already.
  islands: []
  uses: []
  concludes:
  - channel:
    - 0
    - 0
    - 2
    - 0
    min: 2
    max: 2
- id: 2
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 3 at r1c1 needs only one more, so r1c1-r3c1 can take at most one more.
  islands:
  - - 0
    - 0
  uses:
  - 1
  concludes:
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 0
    max: 1
- id: 3
  rule: little-left
  name: Little left to give
  level: 1
  role: silent
  text: The 3 at r1c3 needs only one more, so r1c3-r3c3 can take at most one more.
  islands:
  - - 2
    - 0
  uses:
  - 1
  concludes:
  - channel:
    - 2
    - 0
    - 2
    - 2
    min: 0
    max: 1
- id: 4
  rule: just-enough-room
  name: Just enough room
  level: 1
  text: The 3 at r3c1 needs three bridges, and there is room for exactly three. So it sends one to r1c1 and two to r3c3.
  islands:
  - - 0
    - 2
  uses:
  - 2
  concludes:
  - channel:
    - 0
    - 0
    - 0
    - 2
    min: 1
    max: 2
  - channel:
    - 0
    - 2
    - 2
    - 2
    min: 2
    max: 2
- id: 5
  rule: leftover
  name: The leftover
  level: 1
  text: The 3 at r3c3 still needs one more bridge, and only its channel to r1c3 can take it. So r1c3-r3c3 gets one bridge.
  islands:
  - - 2
    - 2
  uses: []
  concludes:
  - channel:
    - 2
    - 0
    - 2
    - 2
    min: 1
    max: 2
