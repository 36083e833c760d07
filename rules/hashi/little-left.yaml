version: 1
id: little-left
name: Little left to give
level: 1
cost: 0
matcher: cap
role: silent
description: >-
  A channel cannot take more bridges than either of its islands still needs. A 1 never has a double bridge,
  and nor does an island that needs just one more.
text: >-
  {island:the} needs only {need#} {clue?|bridge|more}, so {moves?|{channel} can take|each of {moves*{channel}}
  can take} at most {need#}{clue?|| more}.
