# What an explanation says around its steps. A phrase that ends in .lead stands out, before the one without.
version: 1
language: en
phrases:
  # The heading. To be recognised when the text is read back, it must start with a word and end in one.
  puzzle.heading: "Puzzle {name} ({width} by {height}, {count} {count?islands|island|islands})"
  puzzle.staircase-heading: "Puzzle {name} (a staircase of {count} {count?steps|step|steps})"
  puzzle.unnamed: unnamed
  puzzle.staircase-rule: >-
    From a step numbered N, go up N − 1 steps or down N + 1. Start at position 0, land on every step once,
    and end where you began.

  grade.easy: easy
  grade.medium: medium
  grade.hard: hard
  grade.expert: expert
  grade.master: master

  # The opening, which lists the hard steps. {steps} are their numbers, and {count} is at least one.
  crux.none: There is no hard step.
  crux.unlock: "{count#} hard {count?|step unlocks|steps unlock} this puzzle: {steps}."
  crux.contradiction: "{count#} hard {count?|step leads|steps lead} to the contradiction: {steps}."
  crux.on-the-way: "{count#} hard {count?|step lies|steps lie} on the way: {steps}."
  # {kinds} is a list of the three phrases after these.
  crux.all: "It is all {kinds}."
  crux.rest: "The rest is {kinds}."
  crux.counting: counting
  crux.isolation: isolation
  crux.avoiding-loops: avoiding loops
  crux.choice: Where logic stops, it takes a choice.
  crux.step: "Step {number}"
  # {name} is a technique, and {at} an island or a move of a staircase.
  crux.place: "{name}, at {at}"

  # The heading of a run of easy steps, by the part of the board in which it starts.
  sweep.anywhere: A sweep
  sweep.top-left: A sweep from the top left
  sweep.top: A sweep from the top
  sweep.top-right: A sweep from the top right
  sweep.left: A sweep from the left
  sweep.middle: A sweep from the middle
  sweep.right: A sweep from the right
  sweep.bottom-left: A sweep from the bottom left
  sweep.bottom: A sweep from the bottom
  sweep.bottom-right: A sweep from the bottom right

  story.opening: From the position so far
  # The heading of a step that sets a limit, when the next step uses it. {name} is its technique.
  story.forces-bridge: "{name}, and the bridge that it forces"
  story.forces-move: "{name}, and the move that it forces"
  story.supposed-position: "The supposition would lead to this:"
  story.position-before: "The position before step {number}"
  # What a picture shows, for a reader who cannot see it.
  story.picture: "Step {number}: {name}"

  # Easy steps that --brief tells only by their result.
  story.two-easy-steps: "Easy steps {first} and {last}"
  story.easy-steps: "Easy steps {first} to {last}"
  story.gains-nothing: They only rule things out.
  story.gains-bridges: "Counting puts {count?|one bridge|{count#} bridges in all} on {channels}."
  story.gains-moves: "They settle the {count?|move|moves} {moves}."

  # Where logic stops.
  story.forced.lead: Forced so far.
  story.forced: "Every solution has this much:"
  story.choice.lead: A choice is needed.
  story.choice: "No logic could avoid it, because the {played?puzzle|position} has more than one solution."
  story.first-of-two: The steps below go on to the first of the two.
  story.stalls.lead: Logic stalls here.
  story.out-of-budget.lead: The budget for what-ifs ends here.
  story.search: Search chooses, and logic follows each choice.
  story.where-it-fails: Where it fails
  story.as-far-as-logic-goes: As far as logic goes

  # The question of --why, and its answer.
  why.question: "What does {channel} hold, and why?"
  why.board: What these steps show
  why.settled: "So {channel} holds {count#} {count>1?bridge|bridges}."
  why.differ.lead: "Solutions differ on {channel}."
  why.differ: "One has {count#} {count>1?bridge|bridges} there, and another has {other#} {other>1?bridge|bridges}."
  why.unsettled.lead: "Logic does not settle {channel}."
  why.by-search: "Search shows that it holds {count#} {count>1?bridge|bridges}."
  why.range: "It holds from {min} to {max} bridges."
  why.one-solution: "Search found a solution with {count#} {count>1?bridge|bridges} there."

  deductions.none: Nothing more can be deduced here.
  deductions.direct: "{count} {count?deductions|deduction|deductions}, easiest first."
  deductions.what-ifs.lead: No direct rule applies.
  deductions.what-ifs: "That leaves {count} {count?what-ifs|what-if|what-ifs}."
  deductions.cut-short.lead: The list was cut short.
  deductions.cut-short: The budget or the time ran out.
