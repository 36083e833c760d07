version: 1
id: one-three-two
name: "1-3=2"
level: 3
cost: 31
matcher: options-seal
when: {clue: 3, ways: 1, sealed: 1, size: 3, joined: 2}
description: >-
  A 3 cannot give all its bridges to a 1 and a 2: the three would be complete and cut off. At least one bridge
  goes elsewhere.
text: >-
  {@options}
