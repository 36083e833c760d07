# The report on a batch, as text.
version: 1
language: en
phrases:
  # {standing} is one of the seven phrases after it.
  summary.group: "{standing} ({count})"
  summary.by-rules: Solved by direct rules
  summary.by-what-if: Solved with a what-if
  summary.by-search: Solved by guessing
  summary.multiple: "Ambiguous: multiple solutions"
  summary.unsolvable: Unsolvable
  summary.unknown: Undecided
  summary.unreadable: Unreadable
  summary.grades: Grades
  summary.total: "{count} {count?puzzles|puzzle|puzzles}"
  # A sound puzzle has exactly one solution. {mixed} is 1 if the batch holds others too.
  summary.none-guessed: "No {mixed?|sound }puzzle needed guessing."
  summary.guessed: "{count} {mixed?|sound }{count?puzzles|puzzle|puzzles} needed guessing."
  summary.unsettled: "Logic did not settle {count} {count?puzzles|puzzle|puzzles}."

  # Tables, and the heads of their columns.
  summary.uses-per-rule: Uses per rule
  summary.ladder: Solved as families are added
  summary.without-family: Without each family
  summary.without-rule: Without each rule
  summary.rule: rule
  summary.family: family
  summary.level: level
  summary.uses: uses
  summary.puzzles: puzzles
  summary.used-by: used by
  summary.lost: lost
  summary.harder: harder
  summary.taken-over-by: taken over by
  summary.unused: "No puzzle uses {rules}."
  summary.key: A puzzle is lost if its method rises, and harder if its grade does. The JSON names them.
