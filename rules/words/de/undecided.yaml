version: 1
language: de
phrases:
  undecided.unchecked.lead: "Die Stellung konnte nicht geprüft werden."
  undecided.unchecked: >-
    Der Löser konnte nicht feststellen, ob sie sich noch vervollständigen lässt. Sie kann also einen Fehler enthalten.
  undecided.no-move.lead: "Kein erzwungener Zug gefunden."
  undecided.no-move: "Das Budget ging aus, bevor einer gefunden war."
  undecided.mistake: >-
    Diese Stellung lässt sich nicht vervollständigen, aber der Löser konnte nicht feststellen, wo der Fehler liegt.
  undecided.suspects.lead: "Verdächtig:"
  undecided.suspects: "{channels}."
