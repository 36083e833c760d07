version: 1
language: de
phrases:
  play.learn: "Lernen"

  play.course.summary: >-
    {left?Du hast alle {lessons} Lektionen abgeschlossen. Jede hat weitere Übungen für dich.|Du hast {finished} von
    {lessons} Lektionen abgeschlossen. Jede hat eine Idee, ein Beispiel, einige Übungen und ein ganzes Rätsel.}
  play.course.lesson: "Lektion {number}: {title}"
  play.course.state.new: "Nicht begonnen"
  play.course.state.begun: "Begonnen"
  play.course.state.finished: "Abgeschlossen"
  play.course.state.missed: "Wird wiederholt"
  play.course.start: "Kurs beginnen"
  play.course.continue: "Fortsetzen"
  play.course.practise: "Schwächen üben"
  play.course.more: "Mehr Übungen"
  play.course.example: "Beispiel"
  play.course.drill: "Übung {number} von {drills}"
  play.course.again: "Noch einmal"
  play.course.extra: "Zusatzübung"
  play.course.puzzle: "Das Rätsel zur Lektion"
  play.course.example.show: "Beispiel zeigen"
  play.course.idea: "Die Idee"
  play.course.drills: "Zu den Übungen"
  play.course.judge: "Markierung prüfen"
  play.course.retry: "Neuer Versuch"
  play.course.next: "Weiter"
  play.course.another: "Noch eine Übung"
  play.course.lessons: "Lektionen"
  play.course.task: "Finde eine sichere Brücke oder Markierung. Was auf dem Spielfeld steht, ist richtig."
  play.course.puzzle.task: "Löse das ganze Rätsel. Du brauchst dafür diese Lektion, aber keine spätere."
  play.course.puzzle.solved: "Du hast diese Lektion abgeschlossen."
  play.course.done.lead: "Gut gemacht"
  play.course.done: "Du hast diese Übung gelöst."
  play.course.by-lesson.lead: "Richtig, mit der Technik dieser Lektion"
  play.course.by-another.lead: "Richtig, mit einer anderen Technik"
  play.course.by-another: "Dein Zug folgt aus der Technik „{technique}“. Das zählt auch."
  play.course.unproven.lead: "Stimmt, ist aber noch nicht beweisbar"
  play.course.unproven: >-
    Dein Zug passt zur Lösung, aber noch beweist ihn kein einzelner Schritt. Suche einen, bei dem du sicher sein
    kannst.
  play.course.evident.lead: "Stimmt, ist aber nichts Neues"
  play.course.evident: "Das zeigen die Brücken und Zahlen auf dem Spielfeld schon. Suche etwas, das sie nicht zeigen."
  play.course.wrong.lead: "Das ist falsch"
  play.course.given.lead: "Das war schon richtig"
  play.course.given: "Die Brücken, mit denen eine Übung beginnt, bleiben auf dem Spielfeld."
  play.course.proof.step: "Hier ist der Grund."
  play.course.proof.step-and-count: >-
    Dieser Schritt liefert eine Obergrenze. Deine Brücke ergibt sich dann durch Zählen.
  play.course.proof.opposite-fails: "Das Gegenteil deines Zugs würde zu einem Widerspruch führen."
  play.course.proof.move-fails: "Dein Zug würde zu einem Widerspruch führen."
  play.course.proof.none: "Das passt nicht zur Lösung, doch das zeigt erst eine lange Suche."

  play.review: "Rückblick"
  play.review.hard.lead: "Die schwersten Schritte"
  play.review.hard: >-
    {count?Für dieses Rätsel genügt Zählen.|Wähle den Schritt, um ihn auf dem Spielfeld zu sehen.|Wähle einen, um ihn
    auf dem Spielfeld zu sehen.}
  play.review.hints.lead: "Deine Tipps"
  play.review.hints: "Du hast {count?keinen Tipp|einen Tipp|{count} Tipps} genutzt."
  play.review.step: "Schritt {number}"
  play.review.hint: "Tipp {number}"
  play.review.lesson: "Lektion {number}"
  play.review.back: "Zurück zum Rückblick"
