version: 1
id: one-one
name: "1-1"
level: 2
cost: 10
matcher: seal
when: {size: 2, filled: 1}
description: >-
  Two 1s joined to each other would both be complete, and cut off from the rest. Unless they are the whole
  puzzle, they are not joined.
text: >-
  A bridge between the 1s at {ends} would complete both and cut them off from {@the-rest}, so there is none.
