version: 1
id: wide-shortage
name: Wide shortage
level: 4
cost: 60
matcher: shortage
when: {clues: {max: 16}}
in_chains: false
description: >-
  The same sum as for a shortage, over more than six islands. Mark the islands that take and those that give
  in turn, as on a chessboard, by following the open channels.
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
