version: 1
id: sealed-group
name: Sealed group
level: 2
cost: 13
matcher: seal
description: >-
  If filling a channel would complete the last two unfinished islands of a group, nothing could join that
  group any more. Unless it is the whole puzzle, the channel is not filled.
text: >-
  {ends} each still need {need:bridges}{size?|||, and the one island joined to them is complete|, and all
  islands joined to them are complete}. {need?|A {had?|further }bridge|{need#} {had?|more }bridges} on
  {channel} would finish this group of {size#} islands and cut it off from {@the-rest}. So {@move}.
