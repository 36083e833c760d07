version: 1
id: two-four-two
name: "2=4=2"
level: 3
cost: 32
matcher: options-seal
when: {clue: 4, ways: 1, sealed: 1, size: 3, joined: 2, max_bridges: 2}
description: >-
  A 4 cannot have double bridges to two 2s: the three would be complete and cut off. At least one bridge goes
  elsewhere.
text: >-
  {@options}
