version: 1
language: de
phrases:
  play.picture.open: "Bild einlesen"
  play.picture.title: "Ein Rätsel aus einem Bild"
  play.picture.invitation: >-
    Füge ein Bildschirmfoto oder ein Foto eines Rätsels ein oder ziehe es hierher. Das Bild bleibt auf diesem Gerät.
  play.picture.choose: "Datei wählen"
  play.picture.camera: "Foto aufnehmen"
  play.picture.reading: "Das Bild wird gelesen…"
  play.picture.no-board: "Kein Spielfeld gefunden. Die Inseln müssen rund sein und gedruckte Zahlen haben."
  play.picture.failed: "Das Bild konnte nicht gelesen werden: {reason}"
  play.picture.check: >-
    Vergleiche das Erkannte mit dem Bild. Tippe auf ein Feld, um seine Zahl zu ändern, oder zwischen zwei Inseln, um
    ihre Brücken zu ändern.
  play.picture.doubts: >-
    {count?Kein Feld ist unsicher.|Ein Feld ist unsicher und hat einen gestrichelten Ring.|{count} Felder sind
    unsicher und haben gestrichelte Ringe.}
  play.picture.unsolvable: >-
    So, wie es gelesen wurde, hat das Rätsel keine Lösung. Suche nach einer falsch erkannten oder falsch gedruckten
    Zahl.
  play.picture.overlay: "Erkanntes zeigen"
  play.picture.keys: "Die Zahl des gewählten Felds"
  play.picture.no-island: "Keine Insel"
  play.picture.play: "Weiterspielen"
  play.picture.island: "Zeile {row}, Spalte {column}: Zahl {clue}"
  play.picture.water: "Zeile {row}, Spalte {column}: Wasser"
  play.picture.bridges: >-
    Von Zeile {row}, Spalte {column} bis Zeile {last_row}, Spalte {last_column}: {count?keine Brücke|eine
    Brücke|{count} Brücken}
