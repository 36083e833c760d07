version: 1
id: closed-loop
name: Closed loop
level: 2
cost: 0
matcher: loop
description: Where loops are forbidden, bridges that form one show that the position is impossible.
text: >-
  The bridge on {bridge} closes a loop through {members}, and loops are forbidden.
