version: 1
language: de
phrases:
  booklet.title: "{count} Hashi-Rätsel"
  booklet.mixed-title: "{count} Rätsel"
  booklet.laws-of: "Nr. {numbers}: {laws}"
  booklet.needs-guessing: "nur mit Raten"
  booklet.several-solutions: "mehrere Lösungen"
  booklet.answers: "Lösungen"
  booklet.hints: "Tipps"
  booklet.hints.about: >-
    Jedes Bild zeigt den ersten Schritt daneben und die Brücken, die leichtere Schritte bis dahin ergeben haben.
    Gestrichelte Brücken sind nur angenommen. r2c5 ist Zeile 2, Spalte 5.
  booklet.hint.multiple: "Es hat mehrere Lösungen; abgedruckt ist eine davon."
  booklet.hint.unsolvable: "Es hat keine Lösung."
  booklet.hint.unknown: "Ob es nur eine Lösung hat, ist nicht bekannt."
  booklet.hint.search: "An einer Stelle muss man raten."
  booklet.hint.counting: "Zählen genügt. Ein möglicher Anfang:"
  booklet.hint.isolation: "Kein Schritt ist schwer. Wo Zählen nicht weiterhilft:"
  booklet.hint.hard: "Es braucht {count} {count>1?schweren Schritt|schwere Schritte}:"
  booklet.hint.title: "{name}."
  booklet.hint.later: "Danach: {steps}."
  booklet.hint.separator: "; "
