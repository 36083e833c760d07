version: 1
id: shortage
name: Shortage
level: 4
cost: 52
matcher: shortage
when: {clues: {max: 6}}
description: >-
  Take some islands that share their neighbours, and add up what they need and what those neighbours have
  left. If the neighbours have too little, the rest must come over the other channels. If they have just
  enough, they have nothing to spare for anyone else.
text: >-
  {@takers-need}. {places?{inlets?|{inlets} can supply at most {carried#}{@counts-twice}. }{inlets?All|The
  rest} must come from {givers}, {givers?|which has|which together have} only {offered#} left to give, so
  {spare?none|only {spare#}} can go elsewhere|{givers?|{@givers-give}, so }{gap#} must come over
  {inlets}{@counts-twice}{inlets?||, which can supply {spare?exactly that|only {carried#}}}}. So
  {moves*{@move}}.
short: >-
  {takers} need {needed} more. {givers?|{givers} can give {offered}}{inlets?|{givers?Their|, and their other}
  channels {givers?can |}supply {carried}}, so {spare?nothing|only {spare#}} can be spared. So
  {moves?|{@move}|{moves*{channel}} {places?are limited|gain bridges}}.
