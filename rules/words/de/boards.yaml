version: 1
language: de
phrases:
  board.marks: "Markierungen"
  board.variant: "Variante"
  board.most-bridges: "bis zu {count} {count?Brücken|Brücke|Brücken} pro Paar"
  board.no-loops: "keine Kreise"
  board.need-not-connect: "Zusammenhang nicht nötig"
  board.needs: "Bedarf"
  board.needs-before: "Bedarf vor dem Zug"
  board.move: "Zug"
  board.key.group: "Klammern kennzeichnen die Gruppe."
  board.key.groups: "Klammern kennzeichnen die Inseln aller Gruppen dieses Schritts."
  board.key.closed: "× kennzeichnet einen gesperrten Weg."
  board.key.limit: "≤ gibt an, wie viele Brücken höchstens auf einen Weg passen."
  board.position: "Position"
  board.number: "Zahl"
  board.up: "Aufwärts"
  board.down: "Abwärts"
