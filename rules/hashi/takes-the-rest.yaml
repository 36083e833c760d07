version: 1
id: takes-the-rest
name: Takes the rest
level: 1
cost: 5
matcher: count
description: >-
  Add up what all but one of an island's channels can take. Whatever is still missing must go on the remaining
  channel.
text: >-
  {island:the} needs {@needs}. {moves?|It can send only {others*{free#}{had?| more} to {neighbour}}, so
  {@move}.|There is room for {room#}{others?|, with only {others*{free#}{had?| more} to {neighbour}}}.
  {moves+Without {neighbour} there is room for only {rest#}, so {@move}.}}
short: >-
  {island:the} needs {@needs} and has room for {room#}, so no channel can fall more than {slack#} short of
  full. So {moves*{@move}}.
