version: 1
language: de
phrases:
  hint.forced.lead: "Die Logik erzwingt einen Zug."
  hint.mistake.lead: "Es gibt einen Fehler."
  hint.mistake: "Diese Stellung lässt sich nicht vervollständigen."
  hint.choice.lead: "Eine Wahl ist nötig."
  hint.choice: "Die Logik erzwingt hier nichts."
  hint.solved.lead: "Gelöst."
  hint.solved: "Es bleibt nichts zu tun."
  hint.unsolvable.lead: "Das Rätsel ist unlösbar."
  hint.unsolvable: "Der Fehler liegt in den vorgegebenen Zahlen."
  hint.unsolvable-from-the-start: >-
    Der Fehler liegt in den vorgegebenen Zahlen: Schon das leere Spielfeld geht nicht auf.
  hint.unknown.lead: "Kein Tipp gefunden."
  hint.unknown: "Das Budget war aufgebraucht, oder die Logik kam nicht weiter und die Suche war ausgeschaltet."
  hint.look: "Sieh dir die Gegend um {islands} an."
  hint.technique.lead: "Technik:"
  hint.technique: "{name}."
  hint.no-technique: "Hinter diesem Tipp steht keine Technik."
  hint.move.lead: "Zug:"
  hint.possible-move.lead: "Ein möglicher Zug:"
  hint.put: "Baue {count?|eine Brücke|{count#} Brücken} auf {channel}."
  hint.put-second: "Baue eine zweite Brücke auf {channel}."
  hint.put-more: "Ergänze {channel} auf {count#} Brücken."
  hint.take-off.lead: "Entferne {wrong}."
  hint.take-off: "Der Rest lässt sich dann vervollständigen."
  hint.the-bridge: "die Brücke auf {channel}"
  hint.both-bridges: "beide Brücken auf {channel}"
  hint.one-of-two: "eine der beiden Brücken auf {channel}"
  hint.some-bridges: "{count#} {count>1?Brücke|Brücken} von {channel}"
  hint.the-mark: "die Markierung auf {channel}"
  hint.wrong-mark: "Die Markierung auf {channel} ist falsch"
  hint.wrong-bridge: "Die Brücke auf {channel} ist falsch"
  hint.wrong-count: "Auf {channel} können nicht {count#} Brücken liegen"
  hint.over-the-most: "Zwischen zwei Inseln gibt es höchstens {count#} {count>1?Brücke|Brücken}."
  hint.over-the-mark: >-
    Dort {count>1?liegt|liegen} {count#} {count>1?Brücke|Brücken}, aber die Markierung erlaubt weniger.
  hint.no-short-reason: "Das passt zu keiner Lösung, lässt sich aber nicht kurz begründen."
