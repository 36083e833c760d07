version: 1
id: crossing
name: Crossing
level: 1
cost: 0
matcher: crossing
role: folded
description: Bridges may not cross, so a bridge closes every channel that runs across it.
text: >-
  The bridge on {bridge} closes {crossed}, which it crosses.
