# Answers, verdicts and repairs. {played} is 1 where the verdict is on a player's position, and not on the puzzle.
version: 1
language: en
phrases:
  answer.heading: Answer
  answer.numbered: "Solution {number}"
  answer.one: One solution
  answer.another: Another solution
  answer.certain: What is certain
  answer.open: "{count} {count?channels are|channel is|channels are} still open, and drawn dashed."
  answer.unfinished: "{count} {count?islands are|island is|islands are} not finished."
  answer.differ: "Two solutions differ on these channels:"
  answer.differ-dashed: "Two solutions differ only on the dashed channels:"
  answer.difference: >-
    {first#} {first>1?bridge|bridges} in the first, {second#} {second>1?bridge|bridges} in the second
  answer.not-listed: Not listed
  answer.more: "{count} more"
  # The route on a staircase.
  answer.no-move: Not even the first move is known.
  answer.positions: Positions
  answer.numbers: Numbers
  answer.moves: Moves
  answer.up: up
  answer.down: down
  answer.routes-differ: "Two routes differ in these moves:"
  answer.position: "Position {number}"
  answer.route-difference: "to {first} in the first, to {second} in the second"

  # {verdict} is one of the five words after it.
  verdict.lead: "Verdict: {verdict}."
  verdict.unique: unique
  verdict.multiple: multiple
  verdict.unsolvable: unsolvable
  verdict.solvable: solvable
  verdict.unknown: unknown
  verdict.solved-by-rules: Direct rules alone solve it, with no guessing.
  verdict.solved-by-what-if: Logic solves it with a what-if, and no guessing.
  verdict.solved-past-budget: What-ifs used up their budget, so it took guessing.
  verdict.solved-by-search: Logic stalled, so it took guessing.
  verdict.several-solutions: "The {played?puzzle|position} has more than one solution, so it took guessing."
  verdict.some-solution: It took guessing, and there may be other solutions.
  verdict.refuted-by-rules: "Direct rules show that the {played?puzzle|position} has no solution, with no guessing."
  verdict.refuted-by-what-if: >-
    Logic with a what-if shows that the {played?puzzle|position} has no solution, with no guessing.
  verdict.refuted-by-search: "The {played?puzzle|position} has no solution, but it took guessing to show it."
  verdict.budget-ended-search: The budget ran out during search.
  verdict.budget-ended-logic: The budget ran out before any guess.
  verdict.stalled: Logic stalled, and search was off.
  verdict.algorithm-x: "Algorithm X made {count} {count?choices|choice|choices}."
  verdict.learning: "Algorithm X and then a search that learns made {count} {count?choices|choice|choices}."
  verdict.all-solutions: "It has {count} solutions in all."
  verdict.cut-short: "The list was cut short at {count} {count?solutions|solution|solutions}."
  verdict.rules-suffice: Direct rules suffice too, with a larger argument.
  verdict.what-if-suffices: Logic with a what-if suffices too.
  verdict.grade: "Grade: {grade}."

  # A slip is one mistake in copying a puzzle: a wrong clue, or an island that is missing, added or moved.
  repair.unique: It has exactly one solution, and needs no repair.
  repair.multiple: It has more than one solution.
  repair.unsolvable: It has no solution.
  repair.unknown: "Whether it needs a repair is not known: the budget ran out, or search was off."
  repair.none.lead: "Repairs: none found."
  repair.none: No single slip explains it, nor any two clues that were tried.
  repair.incomplete: The work ran out before every single slip had been tried.
  repair.larger.lead: "A larger change, of {count} {count?clues|clue|clues}."
  repair.larger: It leaves exactly one solution, though a smaller one may too.
  repair.only-two-clues.lead: No single slip explains it, but two clues do.
  repair.two-clues.lead: Two wrong clues would explain it.
  repair.slips.lead: "{count} single {count?slips|slip|slips} would explain it."
  repair.likeliest.lead: "Likeliest {count?repairs|repair|repairs}."
  repair.suggestion: This is a suggestion, not a deduction. It leaves exactly one solution.
  repair.suggestions: >-
    Each is a suggestion, not a deduction, and leaves exactly one solution. The likeliest comes first.
  repair.numbered: "Repair {number}"
  repair.not-by-logic: Logic did not solve the repaired puzzle.
  repair.more: "{count} more, which JSON gives"
  # {changes} is a list of the phrases below. {old} and {new} are each a number, or repair.unnumbered.
  repair.sentence: "{changes}."
  repair.add: "add a {new} at {at}"
  # English needs "an" before 8, 11 and "unnumbered". Other languages can repeat repair.add.
  repair.add-before-vowel: "add an {new} at {at}"
  repair.remove: "remove the {old} at {at}"
  repair.change: "change the {old} at {at} to {new}"
  repair.move: "move the {old} at {at} to {to}"
  repair.unnumbered: unnumbered island
