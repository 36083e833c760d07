version: 1
id: sealing-shortage
name: Sealing shortage
level: 4
cost: 62
matcher: sealing-shortage
when: {clues: {max: 12}, size: {max: 80}}
in_chains: false
description: >-
  In a shortage with a little to spare, that spare may be needed for a region's way out. Whatever else would
  spend it, and so close every way out, cannot happen.
text: >-
  {@takers-need}. {givers?|{givers} can give {offered#}}{inlets?|{givers?Their|, and their other} channels
  {carried#}}: just {spare#} to spare. To {@otherwise} would spend that, leaving nothing for {exits/{at}}, and
  so cut off {@region}. So {@move}.
short: >-
  These {clues} islands leave just {spare#} to spare: {takers} need {needed} more, and their neighbours can
  supply {offered}{inlets?| plus {carried}}. To {@otherwise} would spend that, closing {exits} and cutting off
  {size} islands. So {@move}.
