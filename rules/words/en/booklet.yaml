# The booklet to print: puzzles at the front, and hints and answers at the back.
version: 1
language: en
phrases:
  booklet.title: "{count} Hashi {count?puzzles|puzzle|puzzles}"
  # The title where some of the puzzles are staircases.
  booklet.mixed-title: "{count} {count?puzzles|puzzle|puzzles}"
  # Where puzzles differ in their laws. {numbers} lists the puzzles, and {laws} is whole sentences.
  booklet.laws-of: "No. {numbers}: {laws}"
  # Short captions, in place of a grade.
  booklet.needs-guessing: needs guessing
  booklet.several-solutions: several solutions

  booklet.answers: Answers
  booklet.hints: Hints
  booklet.hints.about: >-
    Each picture shows the first step beside it, and the bridges that easier steps have placed by then.
    Dashed bridges are only supposed. r2c5 is row 2, column 5.
  # One of these opens each puzzle's hint. Steps follow those that end in a colon.
  booklet.hint.multiple: It has several solutions; the answer is one of them.
  booklet.hint.unsolvable: It has no solution.
  booklet.hint.unknown: Whether it has just one solution is not known.
  booklet.hint.search: At some point it takes a guess.
  booklet.hint.counting: "Counting is all it takes. A way to start:"
  booklet.hint.isolation: "No step is hard. Where counting stalls:"
  booklet.hint.hard: "It takes {count} hard {count?steps|step|steps}:"
  # A technique's name, before the words of its step.
  booklet.hint.title: "{name}."
  # {steps} names the remaining hard steps and their places, with the separator between them.
  booklet.hint.later: "Then: {steps}."
  booklet.hint.separator: "; "
