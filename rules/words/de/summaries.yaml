version: 1
language: de
phrases:
  summary.group: "{standing} ({count})"
  summary.by-rules: "Mit direkten Regeln gelöst"
  summary.by-what-if: "Mit Widerspruchsbeweis gelöst"
  summary.by-search: "Durch Raten gelöst"
  summary.multiple: "Mehrdeutig: mehrere Lösungen"
  summary.unsolvable: "Unlösbar"
  summary.unknown: "Ungeklärt"
  summary.unreadable: "Unlesbar"
  summary.grades: "Schwierigkeiten"
  summary.total: "{count} Rätsel"
  summary.none-guessed: "Kein {mixed?|eindeutiges }Rätsel erforderte Raten."
  summary.guessed: >-
    {count} {mixed?|{count?eindeutige|eindeutiges|eindeutige} }Rätsel {count?erforderten|erforderte|erforderten}
    Raten.
  summary.unsettled: "Die Logik hat {count} Rätsel nicht entschieden."
  summary.uses-per-rule: "Anwendungen je Regel"
  summary.ladder: "Gelöst mit jeder weiteren Familie"
  summary.without-family: "Ohne die jeweilige Familie"
  summary.without-rule: "Ohne die jeweilige Regel"
  summary.rule: "Regel"
  summary.family: "Familie"
  summary.level: "Stufe"
  summary.uses: "Anwendungen"
  summary.puzzles: "Rätsel"
  summary.used-by: "genutzt von"
  summary.lost: "verloren"
  summary.harder: "schwerer"
  summary.taken-over-by: "ersetzt durch"
  summary.unused: "In keinem Rätsel genutzt: {rules}."
  summary.key: >-
    Ein Rätsel ist verloren, wenn es eine stärkere Methode braucht, und schwerer, wenn seine Schwierigkeit steigt. Das
    JSON nennt diese Rätsel.
