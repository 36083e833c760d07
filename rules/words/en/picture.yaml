version: 1
language: en
phrases:
  # The playing page's dialog that reads a puzzle from a screenshot or a photo.
  play.picture.open: Read a picture
  play.picture.title: A puzzle from a picture
  play.picture.invitation: Paste or drop a screenshot or a photo of a puzzle. The picture stays on this device.
  play.picture.choose: Choose a file
  play.picture.camera: Take a photo
  play.picture.reading: Reading the picture…
  play.picture.no-board: No board was found. The islands must be round, with printed numbers.
  # The reason is an error message in English.
  play.picture.failed: "The picture could not be read: {reason}"
  play.picture.check: Compare the reading with the picture. Tap a cell to change its clue, or tap between two islands to change their bridges.
  play.picture.doubts: "{count?No cell is in doubt.|One cell is in doubt, and has a dashed ring.|{count} cells are in doubt, and have dashed rings.}"
  play.picture.unsolvable: As it was read, the puzzle has no solution. Look for a clue that was misread or misprinted.
  # A checkbox that shows or hides the reading that lies over the picture.
  play.picture.overlay: Show the reading
  # Names the buttons that set the clue of the chosen cell.
  play.picture.keys: The clue of the chosen cell
  # The button that turns the chosen cell into water.
  play.picture.no-island: No island
  play.picture.play: Play on
  # For screen readers. Rows and columns count from 1.
  play.picture.island: "Row {row}, column {column}: clue {clue}"
  play.picture.water: "Row {row}, column {column}: water"
  play.picture.bridges: "From row {row}, column {column} to row {last_row}, column {last_column}: {count?no bridge|one bridge|{count} bridges}"
