# The playing page. Its script fills these in, so numbers are digits, and there are no lists and no `{@…}`.
# The letters of keys, such as (N), are the same in every language. Buttons must fit a phone: keep them short.
# `channel` is a place such as r1c1-r1c3, and `at` one such as r1c1.
version: 1
language: en
phrases:
  # The title of a puzzle that has no name.
  play.untitled: Hashi
  play.loading: Loading…
  play.size: "{width} by {height}, {islands} {islands?islands|island|islands}"
  play.facts.unsolvable: no solution
  play.facts.multiple: more than one solution
  play.failed: That did not work
  play.close: Close

  # The header and the menu.
  play.picker: Puzzle
  play.new: New puzzle
  play.new.key: New puzzle (N)
  play.recent: Recent games
  play.share: Share
  play.help: How to play
  play.menu: Menu and settings
  play.clear: Clear the board
  play.edit: Edit the clues
  play.theme: Light or dark
  play.settings.language: Language
  play.settings.errors: Colour my errors
  play.settings.finished: Shade islands that have all their bridges

  # The board and its tools. A tool's name has room for about eight letters.
  play.board: Board
  play.board.keys: >-
    Arrow keys move between islands. Shift and an arrow lays a bridge. X and then an arrow marks a channel, and W and
    then an arrow asks why. T ticks off an island. H gives a hint.
  play.tools: What a tap or drag does
  play.tool.bridge: Bridge
  play.tool.mark: Mark
  play.tool.why: Why?
  play.undo: Undo (U)
  play.redo: Redo (R)
  play.zoom.whole: Whole board
  play.zoom.in: Zoom in (+)
  play.zoom.out: Zoom out (−)
  play.guide.bridge.lead: Your move
  play.guide.bridge: >-
    Drag from an island to its neighbour, or tap between them, to lay a bridge. Do it again for one more, and once
    more to clear a full channel.
  play.guide.mark.lead: Mark what you have ruled out
  play.guide.mark: >-
    Tap between two islands: × says that no bridge goes there, and ≤1 at most one. Hints build on your marks.
    Tap an island to tick it off.
  play.guide.why.lead: Ask about any channel
  play.guide.why: Tap between two islands to see how many bridges go there, with only the steps that prove it.

  # A trial: the player plays on in another colour, and then keeps or drops those moves.
  play.trial: Trial
  play.trial.key: Try moves in another colour (G)
  play.trial.keep: Keep
  play.trial.drop: Drop
  play.trial.begun: A trial has begun. Play on, and then keep or drop its moves.
  play.trial.kept: The trial's moves are kept.
  play.trial.dropped: The trial's moves are dropped. Undo brings them back.

  # What a screen reader is told. `holding` is one of the four phrases under play.holding.
  play.holding.plain: "{count?no bridges|1 bridge|{count} bridges}"
  play.holding.closed: no bridges, marked closed
  play.holding.limited: "{count?no bridges|1 bridge|{count} bridges}, marked at most {most}"
  play.holding.crossed: crossed
  play.spoken.channel: "{channel}: {holding}."
  # `clue` is the island's number, or the word under play.spoken.blank.
  play.spoken.island: "{clue} at {at}, has {count?no bridges|1 bridge|{count} bridges}."
  play.spoken.blank: blank
  play.spoken.up: "Up, {clue} at {at}, {holding}."
  play.spoken.right: "Right, {clue} at {at}, {holding}."
  play.spoken.down: "Down, {clue} at {at}, {holding}."
  play.spoken.left: "Left, {clue} at {at}, {holding}."
  play.spoken.no-neighbour: No island lies that way.
  # `tool` is a tool's name.
  play.spoken.choose-way: "{tool}: press an arrow key."
  play.spoken.cancelled: Cancelled.
  play.spoken.ticked: "{at} is ticked off."
  play.spoken.unticked: "{at} is not ticked off."
  play.spoken.in-the-way: The bridge on {channel} is in the way.
  play.spoken.own-position: Back at your own position.
  play.spoken.played: Played.
  play.spoken.undone: Undone.
  play.spoken.redone: Redone.
  play.spoken.cleared: The board is empty. Undo brings it back.

  # How the game stands.
  play.solved.lead: Solved!
  play.solved: Every island has its bridges. Well done.
  play.next-puzzle: Next puzzle
  play.unsolvable.lead: This puzzle has no solution
  play.multiple.lead: This puzzle has more than one solution
  play.multiple.show: Show two solutions
  play.multiple.drawn: The board shows two of them, with their differences in colour.
  play.repairs.found: >-
    Each change below gives it exactly one, the likeliest first. They are suggestions, not deductions.
  play.repairs.none: No small change was found that gives it exactly one.
  play.repairs.incomplete: The budget ran out before every small change had been tried.
  # `repair` is such as "change the 3 at r3c3 to 4".
  play.repairs.graded: "{repair} ({grade})"
  play.repairs.apply: Apply
  play.repairs.apply-this: "Apply: {repair}"
  play.repairs.more: Show {count} more
  play.repairs.unlisted: "{count} more {count?are|is|are} not listed. The command “hashiwise repair” lists them all."

  # Remarks on a game that has just opened.
  play.note.damaged-link: >-
    The bridges and marks in this link are damaged, so they were left out. Part of the link may have been cut off.
  play.note.other-game: You have another game of this puzzle. It is kept under “Recent games”.
  play.note.carried: Your bridges and marks stay where they still fit. Undo returns to the puzzle as it was.
  play.note.unsaved: >-
    This browser's storage is full or switched off, so the game is kept only in the page's address. Bookmark it, or
    remove some recent games.
  # `reason` is an error message in English.
  play.note.left-out: "Left out: {reason}"
  play.note.more: "And {count} more such {count?notes|note|notes}."

  # The tutor. Its four buttons share one row on a phone.
  play.tutor: Tutor
  play.tutor.said: What the tutor says
  play.hint: Hint
  play.hint.key: A hint, in three stages (H)
  play.check: Check
  play.check.key: Look for mistakes (C)
  play.deductions: Deductions
  play.deductions.key: Every deduction on the board (D)
  play.explain: Explain
  play.explain.key: Explain from here (E)
  play.hint.technique: Which technique?
  play.hint.mistake: Show the mistake
  play.hint.move: Show the move
  play.play-it: Play it
  play.take-off: "{count>1?Take it off|Take them off}"
  play.go-on: Go on from here
  play.deductions.lead: "{count} {count?deductions|deduction|deductions} on the board"
  play.deductions.order: Easiest first. Choose one to see it drawn.
  play.deductions.cut-short: The budget ran out, so there may be more.
  play.deductions.none.lead: No deduction is left
  play.deductions.none: Logic forces nothing more here.
  play.deductions.none-found.lead: No deduction was found
  play.deductions.none-found: The budget ran out while looking for one.
  play.deductions.mistake.lead: This position has a mistake
  play.deductions.mistake: What follows from it may be wrong too. Check shows the mistake.
  play.deductions.unsolvable: No deduction can lead to a solution.
  play.deductions.unchecked.lead: This position could not be checked
  play.deductions.unchecked: It may hold a mistake, and then what follows from it may be wrong too.
  play.steps: Steps
  play.steps.buttons: Move through the steps
  play.steps.previous: Previous step (,)
  play.steps.next: Next step (.)
  play.steps.play: Play or pause the steps (P)
  # The badge of a step that is only supposed. The other badges are the grades.
  play.assumed: assumed

  # The dialog "New puzzle". Its tabs share one row.
  play.source: Where it comes from
  play.source.generate: Generate
  play.source.paste: Paste or open
  play.source.type: Type clues
  play.width: Width
  play.height: Height
  play.generate.grade: Grade
  play.generate.technique: Or a technique to practise
  play.generate.no-technique: None in particular
  # The button that makes the puzzle.
  play.generate: Generate
  # The button that starts the game.
  play.start: Play
  play.paste: A grid, a puzz.link address, a game ID, a saved game, a record or a shared link
  play.paste.file: Open a file…
  play.paste.too-large: This is over 1 MB, which is more than the page takes.
  play.type: Type or paste the clues row by row. Space or 0 is water, and Enter ends a row.
  play.type.clues: Clues
  play.type.rules: Other rules
  play.type.most: Most bridges a pair
  play.type.loops: Loops allowed
  play.type.connected: One group
  play.type.clear: Clear
  # Fills the grid with the clues of the puzzle that is being played.
  play.type.current: Current puzzle
  play.type.not-a-clue: “{text}” is neither a clue nor water, so nothing was pasted.
  play.type.too-large: That does not fit into {most} cells a side, so nothing was pasted.

  # The dialog "Recent games".
  play.recent.none: No game is kept yet.
  play.recent.bridges: "{count?no bridges|1 bridge|{count} bridges} laid"
  play.recent.solved: solved
  play.recent.current: open now
  play.recent.remove: Remove {name}
  play.recent.restore: Put back

  # The dialog "Share".
  play.share.link: Link
  play.share.local: >-
    This address is on your computer alone. Anyone else can paste the link into their own page, under “New puzzle”.
  play.share.record: As text, for the command
  play.share.progress: With my bridges and marks
  play.share.copy: Copy
  play.share.copied: Copied
  # The text could not be copied, and is selected for the player to copy.
  play.share.selected: Selected

  # The dialog "How to play". What stands in square brackets is drawn as a key.
  play.help.bridge.lead: Lay a bridge
  play.help.bridge: Drag from an island to its neighbour, tap between them, or tap one and then the other
  play.help.mark.lead: Mark a channel
  play.help.mark: Drag or tap between two islands with the Mark tool, or with the right mouse button
  play.help.tick.lead: Tick off an island
  play.help.tick: Tap it with the Mark tool or the right mouse button, or press [T]
  play.help.view.lead: Scroll and zoom
  play.help.view: Swipe or drag the water; pinch, turn the wheel with [Ctrl], or press [+] and [−]
  play.help.cursor.lead: Move around
  play.help.cursor: "[←] [↑] [↓] [→] on the board; [PgUp] [PgDn] in reading order"
  play.help.bridge-key.lead: Bridge by key
  play.help.bridge-key: "[Shift] with an arrow, or [Enter] and then an arrow"
  play.help.mark-key.lead: Mark, ask why
  play.help.mark-key: "[X] or [W], and then an arrow"
  play.help.hint.lead: Hint
  play.help.hint: "[H] says where, then which technique, then the move, and then plays it"
  play.help.tutor.lead: Ask the tutor
  play.help.tutor: "[C] check, [D] deductions, [E] explain from here, [Esc] close"
  play.help.steps.lead: Follow steps
  play.help.steps: "[,] back, [.] on, [P] play or pause"
  play.help.game.lead: The game
  play.help.game: "[U] undo, [R] redo, [G] begin or keep a trial, [N] new puzzle"

  play.engine.missing: The engine did not run. This page needs the other files of its folder, and a web server.
  play.engine.silent: The engine does not answer. Is “hashiwise play” still running?
