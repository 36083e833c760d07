# What the explanation page says around the steps, and the playing page around the steps that it shows.
version: 1
language: en
phrases:
  # The rules of the puzzle, for someone who has never seen one.
  laws.join: Join the islands with straight bridges, across or down, until each has as many as its number.
  laws.most: "Bridges never cross, and two islands share at most {most#} {most?bridges|bridge|bridges}."
  laws.no-clue: An island marked ? takes any number.
  laws.no-loops: Bridges may not form a loop.
  laws.connected: All islands must end up in one group.
  laws.not-connected: The islands need not form one group.
  laws.clockwise: Up is clockwise.

  page.title: "{name}, explained"
  page.title-of-several: "{count} {count?puzzles|puzzle|puzzles}, explained"
  page.no-puzzles: No puzzles to explain
  page.choice: "{number} of {count}: {name} ({standing})"
  page.unreadable: "{count} {count?puzzles|puzzle|puzzles} could not be read"
  # Under the title: the grade or one of these, and the length.
  page.standing.why: "why {channel}"
  page.standing.multiple: more than one solution
  page.standing.unique: needs guessing
  page.standing.unsolvable: unsolvable
  page.standing.solvable: solvable
  page.standing.unknown: unknown
  page.length: "{count} {count?steps|step|steps}"
  page.length-on-stairs: "{count} {count?deductions|deduction|deductions}"
  # A level, from 0 for a step that only assumes its move.
  page.level: "{level?assumed|easy|medium|hard|expert|master}"
  page.level-in-full: "level {level}, {name}"

  page.cut-short: "The time ran out while this page was drawn, so it shows only the first {count} of the {total} steps."
  page.start: Start
  page.from-played: The reasoning starts from what has been played.
  page.cannot-be-done: That cannot be done here, and the steps show why.
  page.how-to-read: >-
    r3c5 is the island in row 3, column 5. Point at a letter or a direction in a step to light it on the board.
    Click a bridge, or an empty channel, to see why it is so.
  page.step: "Step {label}"
  # The numbers of the earlier steps follow it.
  page.rests-on: Rests on
  page.play-it-out: Play it out
  page.guess: A choice made by search where logic gives no move. Logic explains what follows it.
  page.given: Bridges that the player has placed. The reasoning takes them as they are.
  page.unknown-rule: This rule is not in the catalogue that the page was made with.

  # Buttons, and labels for a screen reader. The letters in brackets are keys, and stay as they are.
  page.board: Board
  page.board-description: "{board}. The current step says what is marked."
  page.whole-board: Whole board
  page.theme: Switch between light and dark
  page.key: Key to the board
  page.controls: Move through the steps
  page.previous: Previous step (←)
  page.next: Next step (→)
  page.play: Play or pause (P)
  page.hard: Next hard step
  page.hard-short: Next hard
  page.slider: Step
  page.steps: Steps
  page.close: Close

  # What a click on an empty channel is told.
  page.channel.marked: "{channel} was marked as empty by the player."
  page.channel.finished: "{island} is finished, so {channel} stays empty."
  page.channel.crossed: "The bridge on {bridge} closes {channel}, which it crosses."
  # The page's script fills these in, and cannot spell a number out.
  page.script.never-decided: "{channel} is still open, and no step decides it."
  page.script.closed-at: "{channel} is still open here. Step {step} closes it."
  page.script.closed-later: "{channel} is still open here. A later step closes it."
  page.script.bridged-at: "{channel} is still open here. Step {step} puts a bridge on it."
  page.script.place: "Step {number} of {count}: {name}"

  # Headings on the playing page.
  tutoring.no-mistake: No mistake found.
  tutoring.carry-on: Carry on.
  tutoring.the-rest: "The rest, in {count} {count?steps|step|steps}"
  tutoring.wrong-mark: "Why the mark on {channel} cannot stay"
  tutoring.wrong-bridge: "Why the bridge on {channel} cannot stay"
  tutoring.wrong-bridges: "Why {channel} cannot hold {count#} bridges"
  tutoring.only-search: No solution agrees with it, though only search can show that.
