version: 1
id: too-many
name: Too many bridges
level: 1
cost: 0
matcher: overdrawn
when: {need: {max: -1}}
description: An island with more bridges than its number shows that the position is impossible.
text: >-
  {island:the} has {placed:bridges}, which is too many.
