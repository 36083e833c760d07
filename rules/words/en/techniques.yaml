# The list of techniques. Each rule's own name and description are in its file.
version: 1
language: en
phrases:
  rules.heading: Techniques
  rules.laws: >-
    Join the islands with horizontal and vertical bridges, so that each island has as many as its number and all
    form one group. Two islands share at most two bridges, and no bridges cross.
  rules.order: >-
    These are the techniques that hashiwise uses, easiest first. A puzzle's grade is the hardest level that it needs.
  rules.terms: >-
    r3c5 is the island in row 3, column 5. A channel, such as r3c5-r3c9, is the water between two islands that see
    each other. Seen from one of them, it is a way: up, down, left or right. An island is finished when it has all
    its bridges. A group is cut off when no bridge can join it to the other islands.
  rules.key: >-
    An example shows the board before and after the step. The islands that the step needs are in [brackets], and ×
    marks a channel that must stay empty. Under the board, Marks lists the channels that hold at most so many
    bridges, and Needs lists the bridges that islands still need. A near miss looks alike, but the technique does
    not apply.
  rules.how-to-show: "`hashiwise rules ID` shows a rule with its example."

  rules.title: "{name} ({id})"
  rules.level: "Level {level}: {grade}"
  rules.assumptions: Assumptions
  rules.staircase-level: "Staircases, level {level}: {grade}"
  rules.staircase-assumptions: Staircases, assumptions
  # One of the four headings above, where it stands as a sentence.
  rules.section: "{section}."

  rules.level-1: "Count at one island: compare its clue with what its neighbours can take."
  rules.level-2: Look at one channel, and make sure that no group is cut off.
  rules.level-3: >-
    Go through the options for finishing one island. Strike out those that fail at a glance, and keep what the rest
    agree on.
  rules.level-4: Count over a whole region.
  rules.level-5: >-
    Suppose something, follow the direct rules until they fail, and conclude the opposite. This is the last resort
    of logic. It is no guess, since nothing is kept from the supposition.

  rules.listed-off: "{name} (switched off)"
  rules.off: This rule is switched off.
  rules.example.lead: Example.
  rules.near-miss.lead: Near miss.
  rules.supposition: "The position, and where the supposition would lead:"
