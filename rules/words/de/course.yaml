version: 1
language: de
phrases:
  course.title: "Ein Hashi-Kurs"
  course.laws.lead: "Die Regeln."
  course.laws: >-
    Die runden Felder sind Inseln. Verbinde sie mit geraden Brücken, waagerecht oder senkrecht, bis jede Insel so
    viele Brücken hat, wie ihre Zahl angibt. Zwischen zwei Inseln gibt es höchstens zwei Brücken. Eine Brücke kreuzt
    nie eine andere Brücke oder eine Insel. Am Ende müssen alle Inseln zu einer Gruppe verbunden sein. Jedes Rätsel
    hier hat genau eine Lösung, und du musst nie raten.
  course.terms.lead: "Einige Begriffe."
  course.terms: >-
    Die Nachbarn einer Insel sind die jeweils nächsten Inseln in gerader Linie nach oben, unten, links und rechts. Das
    Wasser zwischen zwei Nachbarn heißt Weg. Der Bedarf einer Insel ist ihre Zahl abzüglich der Brücken, die sie schon
    hat. Braucht sie keine mehr, ist sie fertig. Ein Weg ist gesperrt, wenn eine Brücke ihn kreuzt oder eine seiner
    beiden Inseln fertig ist. Er ist offen, solange er Platz für eine weitere Brücke hat. Eine Gruppe besteht aus
    Inseln, die verbunden sind oder beieinanderliegen und noch verbunden werden könnten. Sie ist isoliert, wenn keine
    Brücke sie mehr mit den anderen Inseln verbinden kann.
  course.marks.lead: "Markierungen und Ortsangaben."
  course.marks: >-
    Eine gezeichnete Brücke heißt „hier mindestens eine“, es kann also später eine zweite dazukommen. Markiere einen
    Weg mit ×, wenn du weißt, dass er leer bleibt, und mit ≤1, wenn du weißt, dass er höchstens eine Brücke bekommt.
    Die Spielfelder in diesem Buch nutzen dieselben Markierungen. Eine Angabe wie r2c5 bedeutet Zeile 2, Spalte 5.
  course.use.lead: "So nutzt du dieses Buch."
  course.use: >-
    Gehe die Lektionen der Reihe nach durch, denn jede baut auf den vorigen auf. Lies die Idee und folge dem Beispiel.
    Versuche dann die Übungen und löse das ganze Rätsel. Die Lösungen stehen hinten. Das Bild eines Beispiels zeigt
    oft nur einen Teil des Spielfelds, und das kleine Quadrat daneben zeigt, welchen. In einem Namen wie 1-3=2 steht
    ein Strich für eine Brücke und ein Gleichheitszeichen für zwei.
  course.lesson: "Lektion {number}: {title}"
  course.method.lead: "Worauf du achten solltest."
  course.example: "Beispiel"
  course.drills: "Übungen"
  course.drills.task: >-
    Die Brücken und Markierungen auf diesen Spielfeldern sind richtig. Finde mit dieser Lektion auf jedem Spielfeld
    eine weitere sichere Brücke. Ab Lektion 5 musst du vielleicht zuerst etwas markieren.
  course.drill: "Übung {lesson}.{drill}"
  course.puzzle: "Rätsel {lesson}"
  course.puzzle.task: "Löse das ganze Rätsel. Du brauchst dafür diese Lektion, aber keine spätere."
  course.answers: "Lösungen"
  course.answers.about: >-
    Zu jeder Übung steht hier eine Möglichkeit, eine neue Brücke zu finden. Es kann weitere geben. Vergleiche deine
    Brücke deshalb mit dem gelösten Spielfeld.
  course.solved: "Das gelöste Spielfeld"

  lesson.one-neighbour.title: "Nur ein Nachbar"
  lesson.one-neighbour.idea: >-
    Das Wasser zwischen zwei benachbarten Inseln heißt Weg. Nur auf Wegen können Brücken liegen. Eine Insel mit nur
    einem Nachbarn hat keine Wahl: Alle ihre Brücken führen zu ihm. Dasselbe gilt später, wenn eine Insel nur noch
    einen offenen Weg hat, also einen mit Platz für weitere Brücken. Dorthin gehören alle Brücken, die ihr noch
    fehlen.
  lesson.one-neighbour.method: >-
    Schau von jeder Insel nach oben, unten, links und rechts und zähle ihre offenen Wege. Ein Weg ist gesperrt, wenn
    eine Brücke ihn kreuzt oder der Nachbar fertig ist, also schon alle seine Brücken hat. Hake nach jeder neuen
    Brücke die fertigen Inseln ab und sieh dir deren Nachbarn noch einmal an.

  lesson.just-enough.title: "Gerade genug Platz"
  lesson.just-enough.idea: >-
    Auf einen Weg passen höchstens zwei Brücken. Eine 4 mit zwei Nachbarn braucht also zu jedem eine Doppelbrücke,
    ebenso eine 6 mit drei Nachbarn oder eine 8 mit vier. Allgemein gilt: Hat eine Insel auf ihren Wegen Platz für
    genau so viele Brücken, wie sie braucht, dann zeichne sie alle ein.
  lesson.just-enough.method: >-
    Beginne mit jeder 4 in einer Ecke, jeder 6 am Rand und jeder 8. Zähle dann bei den anderen Inseln, für wie viele
    Brücken sie Platz haben. Zu einem Nachbarn, dem nur noch eine Brücke fehlt, passt auch nur eine. Eine 3, deren
    einzige Nachbarn eine 1 und eine 4 sind, baut zum Beispiel eine Brücke zur 1 und zwei zur 4.

  lesson.one-each-way.title: "Eine in jede Richtung"
  lesson.one-each-way.idea: >-
    Eine 3 mit zwei Nachbarn kann keinen der beiden auslassen, denn einer allein kann nur zwei Brücken aufnehmen. Sie
    baut also zu jedem mindestens eine Brücke. Dasselbe gilt für eine 5 mit drei Nachbarn und eine 7 mit vier. Du
    weißt noch nicht, welche Brücken doppelt werden, kannst aber schon in jede Richtung eine zeichnen.
  lesson.one-each-way.method: >-
    Beginne mit jeder 3 in einer Ecke, jeder 5 am Rand und jeder 7. Sieh dir dann jede 3 und jede 5 an, die einen
    Nachbarn verloren hat, weil er fertig ist oder eine Brücke den Weg versperrt.

  lesson.the-rest.title: "Der Rest muss hierhin"
  lesson.the-rest.idea: >-
    Decke einen Weg einer Insel mit dem Finger ab und zähle, wie viele Brücken auf ihre anderen Wege passen. Sind es
    weniger, als die Insel braucht, muss der Rest auf den abgedeckten Weg. Eine 2, deren einzige Nachbarn eine 1 und
    eine 3 sind, kann zum Beispiel nur eine Brücke zur 1 bauen. Also baut sie mindestens eine zur 3.
  lesson.the-rest.method: >-
    Suche eine Insel, auf deren Wege genau eine Brücke mehr passt, als sie braucht. Jeder ihrer Wege mit Platz für
    zwei Brücken bekommt dann mindestens eine. Das kommt oft neben einer 1 vor oder neben einer Insel, die nur noch
    eine Brücke braucht.

  lesson.pairs.title: "Paare von Einsen und Zweien"
  lesson.pairs.idea: >-
    Am Ende müssen alle Inseln eine Gruppe bilden. Mit einer Brücke zwischen zwei Einsen wären beide fertig und vom
    Rest isoliert, also werden zwei Einsen nie verbunden. Eine Doppelbrücke zwischen zwei Zweien hätte dieselbe Folge,
    also liegt zwischen zwei Zweien höchstens eine Brücke.
  lesson.pairs.method: >-
    Setze × zwischen zwei benachbarte Einsen und ≤1 zwischen zwei benachbarte Zweien. Zähle dann neu, wie viel Platz
    diese Inseln haben. Eine 2 mit zwei Nachbarn, von denen einer eine 2 ist, muss jetzt eine Brücke zum anderen
    bauen.

  lesson.closed-groups.title: "Schließe keine Gruppe ab"
  lesson.closed-groups.idea: >-
    Was für ein Paar gilt, gilt für Gruppen jeder Größe. Sind alle Inseln einer Gruppe fertig, lässt sich die Gruppe
    nicht mehr mit dem Rest verbinden. Mache also nie einen Zug, nach dem jede Insel einer Gruppe fertig ist, außer er
    löst zugleich das Rätsel.
  lesson.closed-groups.method: >-
    Suche zwei Nachbarn, die einander fertigstellen könnten, weil beide noch eine Brücke brauchen oder beide noch
    zwei. Folge den Brücken von beiden aus. Ist jede andere Insel, die du erreichst, fertig, würde der Zug sie alle
    isolieren. Markiere den Weg mit × oder ≤1 und zähle an seinen beiden Inseln neu.

  lesson.only-way-out.title: "Der einzige Ausgang"
  lesson.only-way-out.idea: >-
    Jeder Teil des Spielfelds muss mit dem Rest verbunden werden. Ein Ausgang ist ein offener Weg, der aus einem
    solchen Teil hinausführt. Hat ein Teil nur einen Ausgang, muss dort eine Brücke liegen. Der Teil kann aus einer
    Gruppe bestehen oder aus mehreren, die beieinanderliegen.
  lesson.only-way-out.method: >-
    Nimm eine Gruppe, deren Inseln fast alle fertig sind, und suche ihre Ausgänge. Wege mit × zählen nicht. Führen
    alle Ausgänge zu einer oder zwei Inseln in der Nähe, nimm diese zur Gruppe hinzu und zähle die Ausgänge des
    größeren Teils.

  lesson.triples.title: "Drei Inseln, die sich isolieren"
  lesson.triples.idea: >-
    Eine Insel kann sich zusammen mit zwei Nachbarn isolieren. Eine 2 tut das, wenn sie zwei Einsen verbindet. Eine 3
    tut es, wenn sie eine Brücke zu einer 1 und zwei zu einer 2 baut. Eine 4 tut es mit Doppelbrücken zu zwei Zweien.
    Jedes Mal wären alle drei Inseln fertig, also muss mindestens eine Brücke woandershin führen.
  lesson.triples.method: >-
    Suche eine Insel mit drei offenen Wegen. Die Zahlen zweier Nachbarn müssen zusammen genau die Zahl dieser Insel
    ergeben, und beide dürfen keine Brücken zu anderen Inseln haben. Dann führt mindestens eine Brücke zum dritten
    Nachbarn.

  lesson.island-options.title: "Alle Möglichkeiten einer Insel prüfen"
  lesson.island-options.idea: >-
    Eine fast fertige Insel hat nur wenige Möglichkeiten für ihre letzten Brücken. Gehe sie alle durch. Streiche jede
    Möglichkeit, die eine ganze Gruppe fertigstellen und isolieren würde. Was alle übrigen gemeinsam haben, ist
    sicher. Das ist die Idee der vorigen Lektion, mit Gruppen statt einzelner Inseln.
  lesson.island-options.method: >-
    Suche eine Insel, die zwei ihrer Nachbarn und sich selbst zugleich fertigstellen könnte. Folge den Brücken von
    allen dreien aus. Erreichst du keine andere unfertige Insel, scheidet diese Möglichkeit aus, und die Insel muss
    eine Brücke woandershin bauen.

  lesson.dead-ends.title: "Sackgassen und Mauern"
  lesson.dead-ends.idea: >-
    Ein Teil des Spielfelds kann weniger Ausgänge haben, als es scheint. Eine 1 nimmt nur eine Brücke auf, und von
    dort geht es nicht weiter: Sie ist eine Sackgasse. Das gilt auch für eine Gruppe, die insgesamt nur noch eine
    Brücke braucht. Führen alle Ausgänge bis auf einen in Sackgassen, muss auf dem verbleibenden eine Brücke liegen.
    Ausgänge können auch versperrt werden. Eine Brücke, die alle Ausgänge kreuzt, würde den Teil wie eine Mauer
    isolieren. Sie darf also nicht gebaut werden.
  lesson.dead-ends.method: >-
    Nimm eine Gruppe oder eine Ecke des Spielfelds mit wenigen Ausgängen und sieh nach, wohin jeder führt. Streiche
    alle, die in eine Sackgasse führen. Bleibt nur ein Ausgang übrig, zeichne dort eine Brücke. Kreuzt ein leerer Weg
    alle Ausgänge, markiere ihn mit × und zähle an seinen beiden Inseln neu.

  lesson.starving.title: "Lass den anderen genug"
  lesson.starving.idea: >-
    Die Brücken einer Insel nehmen anderen Inseln Platz weg: Die Nachbarn können danach weniger aufnehmen, und
    gekreuzte Wege sind gesperrt. Gehe die Möglichkeiten durch, eine Insel fertigzustellen. Streiche jede, bei der
    eine andere Insel weniger Platz hätte, als sie braucht. Was die übrigen Möglichkeiten gemeinsam haben, ist sicher.
  lesson.starving.method: >-
    Suche vier Inseln an den Ecken eines Rechtecks. Zwei Inseln, die einander schräg gegenüberliegen, haben die beiden
    anderen als gemeinsame Nachbarn. Stell dir vor, die eine baut alle ihre Brücken zu diesen Nachbarn, und zähle, wie
    viel Platz der anderen bleibt. Achte auch auf Inseln, deren Brücken zwei Wege derselben anderen Insel kreuzen
    könnten.

  lesson.crossings.title: "Zwei Brücken, die sich kreuzen würden"
  lesson.crossings.idea: >-
    Wo sich zwei Wege kreuzen, kann nur auf einem davon eine Brücke liegen. Manchmal würde ein Zug eine Insel zwingen,
    den ersten Weg zu nutzen, und eine andere, den zweiten zu nutzen. Die beiden Brücken würden sich kreuzen, also ist
    der Zug falsch.
  lesson.crossings.method: >-
    Suche zwei offene Wege, die sich kreuzen und an denen je eine Insel mit wenig Spielraum liegt. Suche in der Nähe
    einen Zug, der beiden Inseln den Spielraum nimmt, oft weil er je einen ihrer Nachbarn fertigstellt. Schließe
    diesen Zug aus und zähle neu.

  lesson.parity.title: "Gerade und ungerade"
  lesson.parity.idea: >-
    Nimm einige unfertige Inseln und addiere, wie viele Brücken ihnen noch fehlen. Eine Brücke zwischen zwei von ihnen
    senkt die Summe um zwei. Solche Brücken allein bringen eine ungerade Summe also nie auf null. Angenommen, nur ein
    offener Weg führt von diesen Inseln zu den anderen unfertigen. Ist die Summe ungerade, bekommt dieser Weg genau
    eine weitere Brücke. Ist sie gerade, bekommt er zwei weitere oder keine. In den Erklärungen heißt das Parität, und
    gezählt werden Brückenenden: Jede Brücke hat zwei, und eine Insel braucht so viele Enden wie Brücken.
  lesson.parity.method: >-
    Lass die fertigen Inseln außer Acht und folge nur den offenen Wegen. Suche ein Gebiet, das nur über einen solchen
    Weg mit dem Rest zusammenhängt, und addiere den Bedarf seiner Inseln. Ist die Summe gerade und hat der Weg nur
    noch Platz für eine Brücke, kommt dort keine hinzu.

  lesson.shortages.title: "Nicht genug für alle"
  lesson.shortages.idea: >-
    Mehrere Inseln können auf dieselben Nachbarn angewiesen sein. Vergleiche, was diese Inseln brauchen, mit dem, was
    ihre gemeinsamen Nachbarn noch aufnehmen können. Ist das zu wenig, muss der Rest über einen anderen Weg gehen.
    Können alle ihre Nachbarn zusammen gerade genug aufnehmen, haben diese keine Brücke für andere Inseln übrig.
  lesson.shortages.method: >-
    Suche zwei oder drei Inseln, die nicht miteinander benachbart sind, aber gemeinsame Nachbarn mit niedrigen Zahlen
    haben. Oft liegen sie auf einer Diagonale. Zähle jeden gemeinsamen Nachbarn nur einmal, denn er kann dieselbe
    Brücke nicht zwei Inseln geben. In den Erklärungen wird ein Zug probeweise angenommen, und dann werden die beiden
    Summen verglichen.

  lesson.what-if.title: "Der Widerspruchsbeweis"
  lesson.what-if.idea: >-
    Hilft nichts anderes, nimm probeweise einen Zug an und verfolge ihn mit den Techniken der früheren Lektionen
    weiter. Zeichne dabei nur dünn mit Bleistift. Stößt du auf einen Widerspruch, war der Zug falsch, und sein
    Gegenteil ist sicher. Radiere die Probezüge aus und trage nur dieses Ergebnis ein. Das ist kein Raten, denn du
    behältst nichts von dem, was du angenommen hast. Stößt du auf keinen Widerspruch, ist nichts bewiesen. Radiere die
    Probezüge dann ebenfalls aus und versuche einen anderen Zug.
  lesson.what-if.method: >-
    Wähle eine Insel, die nur auf zwei Arten fertig werden kann, von denen jede mehrere weitere Brücken erzwingt.
    Achte nach jeder erzwungenen Brücke auf Inseln mit zu wenig Platz, auf gekreuzte Brücken und vor allem auf
    isolierte Gruppen. In diesen Übungen führen schon wenige Züge zum Widerspruch. Einige Widersprüche haben in den
    Erklärungen eigene Namen: „Versperrte Ausgänge“ heißt, dass Brücken die Ausgänge einer Gruppe kreuzen. „Ein
    ungerades Gebiet“ heißt, dass einige Inseln nur noch untereinander Brücken bauen können, ihr Bedarf aber zusammen
    ungerade ist.
