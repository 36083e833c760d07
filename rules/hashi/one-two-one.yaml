version: 1
id: one-two-one
name: "1-2-1"
level: 3
cost: 30
matcher: options-seal
when: {clue: 2, ways: 1, sealed: 1, size: 3, joined: 2}
description: >-
  A 2 cannot give both its bridges to two 1s: the three would be complete and cut off. At least one bridge
  goes elsewhere.
text: >-
  {@options}
