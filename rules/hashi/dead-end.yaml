version: 1
id: dead-end
name: Dead end
level: 3
cost: 37
matcher: dead-end
when: {clues: {max: 6}, size: {max: 80}}
description: >-
  A 1, or any group that needs just one more bridge, can be joined to one side only, so no way leads through
  it. If a region's other ways out all end at such dead ends, its one real way out holds a bridge.
text: >-
  {lone?{dead_ends?|{dead_ends:the} is the last open island of its group and needs|{dead_ends} are each the
  last open island of their group and need} just one more bridge|{dead_ends?|{dead_ends:the} takes|the 1s at
  {dead_ends} each take} just one bridge}, so no way leads through {dead_ends?|it|them}. That leaves {channel}
  as the only way out for {size?|{members}|{@region}}, so it gets at least one bridge.
