version: 1
language: de
phrases:
  play.untitled: "Hashi"
  play.loading: "Wird geladen…"
  play.size: "{width} mal {height}, {islands} {islands?Inseln|Insel|Inseln}"
  play.facts.unsolvable: "keine Lösung"
  play.facts.multiple: "mehr als eine Lösung"
  play.failed: "Das hat nicht geklappt"
  play.close: "Schließen"
  play.picker: "Rätsel"
  play.new: "Neues Rätsel"
  play.new.key: "Neues Rätsel (N)"
  play.recent: "Letzte Spiele"
  play.share: "Teilen"
  play.help: "Anleitung"
  play.menu: "Menü und Einstellungen"
  play.clear: "Spielfeld leeren"
  play.edit: "Zahlen bearbeiten"
  play.theme: "Hell oder dunkel"
  play.settings.language: "Sprache"
  play.settings.errors: "Meine Fehler einfärben"
  play.settings.finished: "Fertige Inseln tönen"
  play.board: "Spielfeld"
  play.board.keys: >-
    Die Pfeiltasten wechseln zwischen den Inseln. Umschalt und ein Pfeil baut eine Brücke. X und dann ein Pfeil
    markiert einen Weg, W und dann ein Pfeil fragt nach dem Grund. T hakt eine Insel ab. H gibt einen Tipp.
  play.tools: "Was Tippen oder Ziehen bewirkt"
  play.tool.bridge: "Brücke"
  play.tool.mark: "Marker"
  play.tool.why: "Warum?"
  play.undo: "Rückgängig (U)"
  play.redo: "Wiederholen (R)"
  play.zoom.whole: "Ganzes Spielfeld"
  play.zoom.in: "Vergrößern (+)"
  play.zoom.out: "Verkleinern (−)"
  play.guide.bridge.lead: "Du bist am Zug"
  play.guide.bridge: >-
    Ziehe von einer Insel zu ihrem Nachbarn oder tippe dazwischen, um eine Brücke zu bauen. Jedes weitere Mal kommt
    eine hinzu, und ein voller Weg wird wieder leer.
  play.guide.mark.lead: "Markiere, was du ausgeschlossen hast"
  play.guide.mark: >-
    Tippe zwischen zwei Inseln: × heißt keine Brücke, ≤1 höchstens eine. Tipps bauen auf deinen Markierungen auf.
    Tippe auf eine Insel, um sie abzuhaken.
  play.guide.why.lead: "Frage nach einem Weg"
  play.guide.why: >-
    Tippe zwischen zwei Inseln. Du siehst dann, wie viele Brücken dorthin gehören und welche Schritte das beweisen.
  play.trial: "Versuch"
  play.trial.key: "Züge in einer anderen Farbe ausprobieren (G)"
  play.trial.keep: "Behalten"
  play.trial.drop: "Verwerfen"
  play.trial.begun: "Ein Versuch hat begonnen. Spiele weiter, und behalte oder verwirf dann seine Züge."
  play.trial.kept: "Die Züge des Versuchs bleiben."
  play.trial.dropped: "Die Züge des Versuchs sind verworfen. „Rückgängig“ holt sie zurück."
  play.holding.plain: "{count?keine Brücken|eine Brücke|{count} Brücken}"
  play.holding.closed: "keine Brücken, als gesperrt markiert"
  play.holding.limited: "{count?keine Brücken|eine Brücke|{count} Brücken}, markiert mit höchstens {most}"
  play.holding.crossed: "gekreuzt"

  play.spoken.channel: "{channel}: {holding}."
  play.spoken.island: "{clue} in {at}, hat {count?keine Brücken|eine Brücke|{count} Brücken}."
  play.spoken.blank: "Insel ohne Zahl"
  play.spoken.up: "Oben, {clue} in {at}, {holding}."
  play.spoken.right: "Rechts, {clue} in {at}, {holding}."
  play.spoken.down: "Unten, {clue} in {at}, {holding}."
  play.spoken.left: "Links, {clue} in {at}, {holding}."
  play.spoken.no-neighbour: "In dieser Richtung liegt keine Insel."
  play.spoken.choose-way: "{tool}: Drücke eine Pfeiltaste."
  play.spoken.cancelled: "Abgebrochen."
  play.spoken.ticked: "{at} ist abgehakt."
  play.spoken.unticked: "{at} ist nicht abgehakt."
  play.spoken.in-the-way: "Die Brücke auf {channel} ist im Weg."
  play.spoken.own-position: "Zurück in deiner eigenen Stellung."
  play.spoken.played: "Gespielt."
  play.spoken.undone: "Rückgängig gemacht."
  play.spoken.redone: "Wiederholt."
  play.spoken.cleared: "Das Spielfeld ist leer. „Rückgängig“ holt alles zurück."

  play.solved.lead: "Gelöst!"
  play.solved: "Jede Insel hat ihre Brücken. Gut gemacht."
  play.next-puzzle: "Nächstes Rätsel"
  play.unsolvable.lead: "Dieses Rätsel hat keine Lösung"
  play.multiple.lead: "Dieses Rätsel hat mehr als eine Lösung"
  play.multiple.show: "Zwei Lösungen zeigen"
  play.multiple.drawn: "Das Spielfeld zeigt zwei davon, mit den Unterschieden in Farbe."
  play.repairs.found: >-
    Mit jeder der folgenden Änderungen hat es genau eine Lösung. Die wahrscheinlichste Änderung steht zuerst. Es sind
    Vorschläge, keine Folgerungen.
  play.repairs.none: "Es wurde keine kleine Änderung gefunden, mit der es genau eine Lösung hat."
  play.repairs.incomplete: "Das Budget ging aus, bevor jede kleine Änderung geprüft war."
  play.repairs.graded: "{repair} ({grade})"
  play.repairs.apply: "Anwenden"
  play.repairs.apply-this: "Anwenden: {repair}"
  play.repairs.more: "{count} weitere zeigen"
  play.repairs.unlisted: >-
    {count} weitere {count?sind|ist|sind} nicht aufgeführt. Der Befehl „hashiwise repair“ nennt alle.
  play.note.damaged-link: >-
    Die Brücken und Markierungen in diesem Link sind beschädigt und wurden weggelassen. Vielleicht fehlt ein Teil des
    Links.
  play.note.other-game: "Du hast noch ein Spiel zu diesem Rätsel. Es steht unter „Letzte Spiele“."
  play.note.carried: >-
    Deine Brücken und Markierungen bleiben, wo sie noch passen. „Rückgängig“ führt zum vorigen Rätsel zurück.
  play.note.unsaved: >-
    Der Speicher dieses Browsers ist voll oder ausgeschaltet, daher steht das Spiel nur in der Adresse der Seite.
    Setze ein Lesezeichen oder entferne einige der letzten Spiele.
  play.note.left-out: "Weggelassen: {reason}"
  play.note.more: "Und {count} {count>1?weiterer solcher Hinweis|weitere solche Hinweise}."
  play.tutor: "Tutor"
  play.tutor.said: "Was der Tutor sagt"
  play.hint: "Tipp"
  play.hint.key: "Ein Tipp in drei Stufen (H)"
  play.check: "Prüfen"
  play.check.key: "Nach Fehlern suchen (C)"
  play.deductions: "Folgern"
  play.deductions.key: "Alle Folgerungen auf dem Spielfeld (D)"
  play.explain: "Erklären"
  play.explain.key: "Ab hier erklären (E)"
  play.hint.technique: "Welche Technik?"
  play.hint.mistake: "Fehler zeigen"
  play.hint.move: "Zug zeigen"
  play.play-it: "Ausführen"
  play.take-off: "{count>1?Entfernen|Alle entfernen}"
  play.go-on: "Ab hier weiterspielen"
  play.deductions.lead: "{count} {count?Folgerungen|Folgerung|Folgerungen} auf dem Spielfeld"
  play.deductions.order: "Die leichteste zuerst. Wähle eine, um sie gezeichnet zu sehen."
  play.deductions.cut-short: "Das Budget war aufgebraucht, es kann also weitere geben."
  play.deductions.none.lead: "Keine Folgerung mehr übrig"
  play.deductions.none: "Die Logik erzwingt hier nichts weiter."
  play.deductions.none-found.lead: "Keine Folgerung gefunden"
  play.deductions.none-found: "Das Budget ging aus, bevor eine gefunden war."
  play.deductions.mistake.lead: "Diese Stellung enthält einen Fehler"
  play.deductions.mistake: "Was aus ihr folgt, kann ebenfalls falsch sein. „Prüfen“ zeigt den Fehler."
  play.deductions.unsolvable: "Keine Folgerung kann zu einer Lösung führen."
  play.deductions.unchecked.lead: "Diese Stellung konnte nicht geprüft werden"
  play.deductions.unchecked: "Sie kann einen Fehler enthalten, und dann kann auch falsch sein, was aus ihr folgt."
  play.steps: "Schritte"
  play.steps.buttons: "Durch die Schritte blättern"
  play.steps.previous: "Voriger Schritt (,)"
  play.steps.next: "Nächster Schritt (.)"
  play.steps.play: "Schritte abspielen oder anhalten (P)"
  play.assumed: "angenommen"

  play.source: "Woher es kommt"
  play.source.generate: "Erzeugen"
  play.source.paste: "Einfügen, öffnen"
  play.source.type: "Eintippen"
  play.width: "Breite"
  play.height: "Höhe"
  play.generate.grade: "Schwierigkeit"
  play.generate.technique: "Oder eine Technik zum Üben"
  play.generate.no-technique: "Keine bestimmte"
  play.generate: "Erzeugen"
  play.start: "Spielen"
  play.paste: >-
    Ein Gitter, eine Adresse von puzz.link, eine Spiel-ID, ein Spielstand, ein Datensatz oder ein geteilter Link
  play.paste.file: "Datei öffnen…"
  play.paste.too-large: "Das ist über 1 MB und damit mehr, als die Seite annimmt."
  play.type: >-
    Gib die Zahlen Zeile für Zeile ein oder füge sie ein. Leertaste oder 0 ist Wasser, die Eingabetaste beendet eine
    Zeile.
  play.type.clues: "Zahlen"
  play.type.rules: "Andere Regeln"
  play.type.most: "Höchstzahl Brücken pro Paar"
  play.type.loops: "Kreise erlaubt"
  play.type.connected: "Eine Gruppe"
  play.type.clear: "Leeren"
  play.type.current: "Aktuelles Rätsel"
  play.type.not-a-clue: "„{text}“ ist weder eine Zahl noch Wasser, daher wurde nichts eingefügt."
  play.type.too-large: "Das passt nicht in {most} Felder pro Seite, daher wurde nichts eingefügt."
  play.recent.none: "Noch kein Spiel gespeichert."
  play.recent.bridges: "{count?keine Brücken|1 Brücke|{count} Brücken} gebaut"
  play.recent.solved: "gelöst"
  play.recent.current: "gerade geöffnet"
  play.recent.remove: "{name} entfernen"
  play.recent.restore: "Zurückholen"
  play.share.link: "Link"
  play.share.local: >-
    Diese Adresse gilt nur auf deinem Rechner. Andere können den Link auf ihrer eigenen Seite unter „Neues Rätsel“
    einfügen.
  play.share.record: "Als Text, für die Befehlszeile"
  play.share.progress: "Mit meinen Brücken und Markierungen"
  play.share.copy: "Kopieren"
  play.share.copied: "Kopiert"
  play.share.selected: "Ausgewählt"

  play.help.bridge.lead: "Brücke bauen"
  play.help.bridge: >-
    Von einer Insel zum Nachbarn ziehen, dazwischen tippen oder erst die eine, dann die andere antippen
  play.help.mark.lead: "Weg markieren"
  play.help.mark: "Mit dem Werkzeug „Marker“ oder der rechten Maustaste zwischen zwei Inseln ziehen oder tippen"
  play.help.tick.lead: "Insel abhaken"
  play.help.tick: "Mit dem Werkzeug „Marker“ oder der rechten Maustaste antippen oder [T] drücken"
  play.help.view.lead: "Verschieben und vergrößern"
  play.help.view: >-
    Über das Wasser wischen oder ziehen; zwei Finger spreizen, das Mausrad mit [Strg] drehen oder [+] und [−] drücken
  play.help.cursor.lead: "Bewegen"
  play.help.cursor: "[←] [↑] [↓] [→] auf dem Spielfeld; [Bild↑] [Bild↓] in Lesereihenfolge"
  play.help.bridge-key.lead: "Brücke per Taste"
  play.help.bridge-key: "[Umschalt] mit einem Pfeil, oder [Eingabe] und dann ein Pfeil"
  play.help.mark-key.lead: "Markieren, nachfragen"
  play.help.mark-key: "[X] oder [W] und dann ein Pfeil"
  play.help.hint.lead: "Tipp"
  play.help.hint: "[H] nennt den Ort, dann die Technik, dann den Zug, und führt ihn dann aus"
  play.help.tutor.lead: "Den Tutor fragen"
  play.help.tutor: "[C] prüfen, [D] folgern, [E] ab hier erklären, [Esc] schließen"
  play.help.steps.lead: "Schritten folgen"
  play.help.steps: "[,] zurück, [.] weiter, [P] abspielen oder anhalten"
  play.help.game.lead: "Das Spiel"
  play.help.game: "[U] rückgängig, [R] wiederholen, [G] Versuch beginnen oder behalten, [N] neues Rätsel"

  play.engine.missing: >-
    Der Löser ist nicht gestartet. Diese Seite braucht die anderen Dateien ihres Ordners und einen Webserver.
  play.engine.silent: "Der Löser antwortet nicht. Läuft „hashiwise play“ noch?"
