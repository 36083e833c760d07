version: 1
id: wall
name: Wall
level: 3
cost: 36
matcher: wall
when: {size: {max: 80}}
description: >-
  A bridge that would cross every remaining way out of a region would wall it off, so that channel stays
  empty.
text: >-
  A bridge on {channel} would cross {crossed}, the last ways out for {@region}, and cut {size?|it|them} off
  from {@the-rest}. So {channel} stays empty.
