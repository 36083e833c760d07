version: 1
language: de
phrases:
  answer.heading: "Lösung"
  answer.numbered: "Lösung {number}"
  answer.one: "Eine Lösung"
  answer.another: "Eine andere Lösung"
  answer.certain: "Was sicher ist"
  answer.open: "{count} {count?Wege sind|Weg ist|Wege sind} noch ungeklärt und gestrichelt gezeichnet."
  answer.unfinished: "{count} {count?Inseln sind|Insel ist|Inseln sind} nicht fertig."
  answer.differ: "Zwei Lösungen unterscheiden sich auf diesen Wegen:"
  answer.differ-dashed: "Zwei Lösungen unterscheiden sich nur auf den gestrichelten Wegen:"
  answer.difference: >-
    {first#} {first>1?Brücke|Brücken} in der ersten, {second#} {second>1?Brücke|Brücken} in der zweiten
  answer.not-listed: "Nicht aufgeführt"
  answer.more: "{count} weitere"
  answer.no-move: "Nicht einmal der erste Zug ist bekannt."
  answer.positions: "Positionen"
  answer.numbers: "Zahlen"
  answer.moves: "Züge"
  answer.up: "aufwärts"
  answer.down: "abwärts"
  answer.routes-differ: "Zwei Routen unterscheiden sich in diesen Zügen:"
  answer.position: "Position {number}"
  answer.route-difference: "nach {first} in der ersten, nach {second} in der zweiten"

  verdict.lead: "Ergebnis: {verdict}."
  verdict.unique: "eindeutig"
  verdict.multiple: "mehrdeutig"
  verdict.unsolvable: "unlösbar"
  verdict.solvable: "lösbar"
  verdict.unknown: "unbekannt"
  verdict.solved-by-rules: "Es lässt sich allein mit direkten Regeln lösen, ohne zu raten."
  verdict.solved-by-what-if: "Es lässt sich mit einem Widerspruchsbeweis logisch lösen, ohne zu raten."
  verdict.solved-past-budget: "Das Budget für Widerspruchsbeweise war aufgebraucht, also musste geraten werden."
  verdict.solved-by-search: "Die Logik kam nicht weiter, also musste geraten werden."
  verdict.several-solutions: "{played?Das Rätsel|Die Stellung} hat mehr als eine Lösung, also musste geraten werden."
  verdict.some-solution: "Es musste geraten werden, und es kann weitere Lösungen geben."
  verdict.refuted-by-rules: "Direkte Regeln zeigen ohne Raten, dass {played?das Rätsel|die Stellung} keine Lösung hat."
  verdict.refuted-by-what-if: >-
    Ein Widerspruchsbeweis zeigt ohne Raten, dass {played?das Rätsel|die Stellung} keine Lösung hat.
  verdict.refuted-by-search: >-
    {played?Das Rätsel|Die Stellung} hat keine Lösung, aber das ließ sich nur durch Raten zeigen.
  verdict.budget-ended-search: "Das Budget ging während der Suche aus."
  verdict.budget-ended-logic: "Das Budget ging aus, bevor geraten wurde."
  verdict.stalled: "Die Logik kam nicht weiter, und die Suche war ausgeschaltet."
  verdict.algorithm-x: "Algorithmus X hat {count}-mal gewählt."
  verdict.learning: "Algorithmus X und danach eine lernende Suche haben {count}-mal gewählt."
  verdict.all-solutions: "Es gibt insgesamt {count} Lösungen."
  verdict.cut-short: "Die Liste wurde nach {count} {count?Lösungen|Lösung|Lösungen} abgebrochen."
  verdict.rules-suffice: "Direkte Regeln genügen auch, mit einer längeren Begründung."
  verdict.what-if-suffices: "Logik mit einem Widerspruchsbeweis genügt auch."
  verdict.grade: "Schwierigkeit: {grade}."

  repair.unique: "Es hat genau eine Lösung und braucht keine Korrektur."
  repair.multiple: "Es hat mehr als eine Lösung."
  repair.unsolvable: "Es hat keine Lösung."
  repair.unknown: >-
    Ob es eine Korrektur braucht, ist nicht bekannt: Das Budget war aufgebraucht, oder die Suche war ausgeschaltet.
  repair.none.lead: "Korrekturen: keine gefunden."
  repair.none: "Weder ein einzelner Abschreibfehler noch eines der geprüften Zahlenpaare erklärt das."
  repair.incomplete: "Das Budget ging aus, bevor jeder einzelne Abschreibfehler geprüft war."
  repair.larger.lead: "Eine größere Änderung an {count} {count?Zahlen|Zahl|Zahlen}."
  repair.larger: "Danach bleibt genau eine Lösung, doch vielleicht genügt auch eine kleinere Änderung."
  repair.only-two-clues.lead: "Kein einzelner Abschreibfehler erklärt es, wohl aber zwei falsche Zahlen."
  repair.two-clues.lead: "Zwei falsche Zahlen würden es erklären."
  repair.slips.lead: >-
    {count} {count>1?einzelner Abschreibfehler würde es|Abschreibfehler würden es jeweils allein} erklären.
  repair.likeliest.lead: "Wahrscheinlichste {count?Korrekturen|Korrektur|Korrekturen}."
  repair.suggestion: "Das ist ein Vorschlag, keine Folgerung. Danach bleibt genau eine Lösung."
  repair.suggestions: >-
    Jede Korrektur ist ein Vorschlag, keine Folgerung, und lässt genau eine Lösung übrig. Die wahrscheinlichste steht
    zuerst.
  repair.numbered: "Korrektur {number}"
  repair.not-by-logic: "Das korrigierte Rätsel ließ sich mit Logik allein nicht lösen."
  repair.more: "{count} weitere, im JSON aufgeführt"
  repair.sentence: "{changes}."
  repair.add: "ergänze eine {new} in {at}"
  repair.add-before-vowel: "ergänze eine {new} in {at}"
  repair.remove: "entferne die {old} in {at}"
  repair.change: "ersetze die {old} in {at} durch eine {new}"
  repair.move: "verschiebe die {old} von {at} nach {to}"
  repair.unnumbered: "Insel ohne Zahl"
