version: 1
language: de
phrases:
  rules.heading: "Techniken"
  rules.laws: >-
    Verbinde die Inseln mit waagerechten und senkrechten Brücken, sodass jede Insel so viele hat, wie ihre Zahl
    angibt, und alle eine Gruppe bilden. Zwischen zwei Inseln gibt es höchstens zwei Brücken, und Brücken kreuzen sich
    nicht.
  rules.order: >-
    Dies sind die Techniken von hashiwise, die leichteste zuerst. Die Schwierigkeit eines Rätsels ist die höchste
    Stufe, die es braucht.
  rules.terms: >-
    r3c5 ist die Insel in Zeile 3, Spalte 5. Ein Weg wie r3c5-r3c9 ist das Wasser zwischen zwei benachbarten Inseln.
    Von einer Insel aus führt er nach oben, unten, links oder rechts. Eine Insel ist fertig, wenn sie alle ihre
    Brücken hat. Eine Gruppe ist isoliert, wenn keine Brücke sie mit den anderen Inseln verbinden kann.
  rules.key: >-
    Ein Beispiel zeigt das Spielfeld vor und nach dem Schritt. Die Inseln, die der Schritt braucht, stehen in
    [Klammern], und × kennzeichnet einen Weg, der leer bleiben muss. Unter dem Spielfeld nennt „Markierungen“ die Wege
    mit einer Höchstzahl an Brücken und „Bedarf“ die Brücken, die den Inseln noch fehlen. Ein Gegenbeispiel sieht
    ähnlich aus, aber die Technik greift dort nicht.
  rules.how-to-show: "`hashiwise rules ID` zeigt eine Regel mit ihrem Beispiel."
  rules.title: "{name} ({id})"
  rules.level: "Stufe {level}: {grade}"
  rules.assumptions: "Annahmen"
  rules.staircase-level: "Treppen, Stufe {level}: {grade}"
  rules.staircase-assumptions: "Treppen, Annahmen"
  rules.section: "{section}."
  rules.level-1: "Zähle an einer Insel: Vergleiche ihre Zahl mit dem, was ihre Nachbarn aufnehmen können."
  rules.level-2: "Betrachte einen Weg und achte darauf, dass keine Gruppe isoliert wird."
  rules.level-3: >-
    Gehe die Möglichkeiten durch, eine Insel fertigzustellen. Streiche die, die auf einen Blick scheitern, und
    behalte, was die übrigen gemeinsam haben.
  rules.level-4: "Zähle über ein ganzes Gebiet."
  rules.level-5: >-
    Nimm etwas an, folge den direkten Regeln bis zu einem Widerspruch und schließe auf das Gegenteil. Das ist das
    letzte Mittel der Logik. Raten ist es nicht, denn von der Annahme wird nichts behalten.
  rules.listed-off: "{name} (ausgeschaltet)"
  rules.off: "Diese Regel ist ausgeschaltet."
  rules.example.lead: "Beispiel."
  rules.near-miss.lead: "Gegenbeispiel."
  rules.supposition: "Die Stellung, und wohin die Annahme führen würde:"
