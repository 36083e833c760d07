# The report on a batch as a page, and what the report in text shares with it.
version: 1
language: en
phrases:
  report.title: "Report on {count} {count?puzzles|puzzle|puzzles}"
  # {share} is a percentage, such as 96.9%.
  report.headline: "Logic alone solves {count} ({share})."

  # Where a puzzle stands. Each is a short label, on a tile and in a column of the table.
  report.standings: What the puzzles took
  report.standing.rules: Direct rules
  report.standing.what-if: Needed a what-if
  report.standing.search: Needed guessing
  report.standing.multiple: Ambiguous
  report.standing.unsolvable: Unsolvable
  report.standing.unknown: Undecided
  report.standing.unreadable: Unreadable

  report.levels: Solved at each level
  report.levels.about: The hardest level that a puzzle needs, and the share of all puzzles solved up to it.
  report.level: "Level {level}, {grade}"
  report.guessing: Guessing
  # {total} is the percentage solved at this level or below.
  report.levels.value: "{count} ({share}) · {total} so far"
  report.ladder.about: The puzzles whose one solution is found with a family of rules and all above it.

  report.scores: Spread of scores
  report.scores.picture: Histogram of scores.
  report.scores.none: Logic finished no puzzle, so there are no scores.
  report.scores.range: >-
    {count} {count?puzzles|puzzle|puzzles} that logic finishes: from {lowest} to {highest}, median {median}.
  # One block of the histogram: a range of scores, and how many puzzles of a grade lie in it.
  report.scores.block: "{from} to {to}: {count} {grade}"

  # What is lost when a rule, or a family of rules, is switched off.
  report.families.about: >-
    Pale: the puzzles whose grade rises. Solid: those lost, which then need a what-if or guessing.
  report.impact.about: Likewise, the most missed first.
  report.impact.none: No puzzle depends on any one rule.
  report.impact.value: "{harder} harder, {lost} lost"
  # {rules} is a list of rules' names, which may hold report.impact.guessing.
  report.impact.successors: "Taken over by {rules}"
  report.impact.guessing: guessing
  report.impact.dispensable: "Others take over from each of these, and no puzzle gets harder: {rules}."

  report.rules.about: Outside the chains of what-ifs. Each level's bars are to the scale of its most used rule.
  report.rules.none: No rule was used.
  # How often a rule was used.
  report.rules.value: "{uses} in {count} {count?puzzles|puzzle|puzzles}"
  report.rules.staircases: "Staircases, level {level}"
  report.rules.others: Other steps

  # Each heads a list of puzzles' names.
  report.same-puzzles: The same puzzle, perhaps turned or mirrored
  report.repeated-ids: Ids that several puzzles have

  # The table and its filters.
  report.table: Puzzles
  report.table.label: Table of puzzles
  report.table.more: Show more
  report.column.number: No.
  report.column.name: Puzzle
  report.column.standing: Result
  report.column.grade: Grade
  report.column.score: Score
  report.column.what-ifs: What-ifs
  report.column.chain: Longest chain
  report.column.guesses: Guesses
  report.filter.name: Find by name
  report.filter.standing: What it took
  report.filter.any-standing: Any result
  report.filter.any-grade: Any grade
  report.filter.rule: Rule used
  report.filter.any-rule: Any rule
  report.filter.need: Harder or lost without
  report.filter.any-need: Any need
  # {name} is a rule or a family.
  report.filter.needs: "Needs {name}"
  report.filter.clear: Clear

  # The labels of what a row opens to show.
  report.row.size: Size
  report.row.source: Source
  report.row.figures: Took
  report.row.crux: Crux
  report.row.command: Explain
  report.row.copy: Copy
  report.row.fails: "The puzzle fails at step {number}."

  # The page's script fills these in, so they can use neither {n#} nor lists.
  report.script.matching: "{count} of {total}"
  report.script.first-matching: "{count} of {total}, the first {shown} shown"
  report.script.comma: ", "
  report.script.size: "{width} by {height}"
  report.script.islands: "{count} {count?islands|island|islands}"
  report.script.most-bridges: "up to {count} a pair"
  report.script.no-loops: no loops
  report.script.not-connected: need not be connected
  report.script.staircase: "A staircase of {count} {count?steps|step|steps}"
  report.script.source: "{file}, line {line}"
  report.script.no-source: Unknown
  report.script.figures: "What-ifs {what-ifs}, longest chain {chain}, guesses {guesses}"
  report.script.board: "The board, row by row: {rows}"
  report.script.too-large: Too large to draw here.
  report.script.copied: Copied
  # Each of these six stands in place of a list of hard steps.
  report.script.search: Logic stalls, and the rest takes guessing.
  report.script.multiple: It has several solutions. The explanation shows where two of them differ.
  report.script.unsolvable: It has no solution, and only search shows that.
  report.script.unknown: Logic stalls. The explanation shows how far it gets.
  report.script.hard: See the explanation.
  report.script.easy: There is no hard step.

  # What made the report. {rules} is a list of ids.
  report.made.version: "Made by hashiwise {version} with the built-in rules."
  report.made.without: "Left out: {rules}."
  report.made.custom: "Added or changed: {rules} (digest {digest})."
  report.made.no-search: Search was off.
  report.made.plain-search: Search was by Algorithm X alone.
  report.made.budget: "The budget was {budget}."
