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
    Die Nachbarn einer Insel sind die nächsten Inseln gerade über, unter, links und rechts von ihr. Das Wasser
    zwischen zwei Nachbarn heißt Strecke oder Weg. Eine Insel braucht so viele Brücken wie ihre Zahl, abzüglich derer, die
    sie schon hat. Braucht sie keine mehr, ist sie fertig. Eine Strecke ist gesperrt, wenn eine Brücke sie kreuzt oder
    eine Insel an ihrem Ende fertig ist. Sie ist offen, solange sie Platz für eine weitere Brücke hat. Eine Gruppe
    besteht aus Inseln, die verbunden sind oder beieinanderliegen und noch verbunden werden könnten. Sie ist isoliert,
    wenn keine Brücke sie je mit den anderen Inseln verbinden kann.
  course.marks.lead: "Markierungen und Ortsangaben."
  course.marks: >-
    Eine gezeichnete Brücke heißt „hier mindestens eine“, es kann also später eine zweite dazukommen. Markiere eine
    Strecke mit ×, wenn du weißt, dass sie leer bleibt, und mit ≤1, wenn du weißt, dass sie höchstens eine Brücke hat.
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
    Die Lösung jeder Übung zeigt eine Möglichkeit, eine neue Brücke zu finden. Es kann andere geben, also vergleiche
    deine Brücke mit dem gelösten Spielfeld.
  course.solved: "Das gelöste Spielfeld"

  lesson.one-neighbour.title: "Nur ein Nachbar"
  lesson.one-neighbour.idea: >-
    Eine Insel mit nur einem Nachbarn hat keine Wahl: Alle ihre Brücken führen dorthin. Dasselbe gilt später, wenn nur
    noch eine Strecke einer Insel Platz hat. Was die Insel noch braucht, gehört dorthin.
  lesson.one-neighbour.method: >-
    Schau von jeder Insel nach oben, unten, links und rechts und zähle ihre offenen Wege. Ein fertiger Nachbar nimmt
    nichts mehr auf, und eine Brücke quer zum Weg versperrt ihn. Hake nach jeder neuen Brücke die fertigen Inseln ab
    und sieh dir ihre Nachbarn neu an.

  lesson.just-enough.title: "Gerade genug Platz"
  lesson.just-enough.idea: >-
    Eine Strecke hat höchstens zwei Brücken. Eine 4 mit zwei Nachbarn braucht also zu jedem eine Doppelbrücke, ebenso
    eine 6 mit drei Nachbarn oder eine 8 mit vier. Allgemein gilt: Haben die Strecken einer Insel Platz für genau so
    viele Brücken, wie sie braucht, fülle sie alle.
  lesson.just-enough.method: >-
    Beginne mit einer 4 in der Ecke, einer 6 am Rand und jeder 8. Addiere dann den Platz um andere Inseln. Ein
    Nachbar, der nur noch eine Brücke braucht, hat nur Platz für eine. Eine 3, deren einzige Nachbarn eine 1 und eine
    4 sind, baut zum Beispiel eine Brücke zur 1 und zwei zur 4.

  lesson.one-each-way.title: "Eine in jede Richtung"
  lesson.one-each-way.idea: >-
    Eine 3 mit zwei Nachbarn kann keinen auslassen, denn der andere kann nur zwei Brücken aufnehmen. Sie baut also zu
    jedem mindestens eine Brücke. Dasselbe gilt für eine 5 mit drei Nachbarn und eine 7 mit vier. Du weißt noch nicht,
    welche Brücken doppelt werden, kannst aber schon in jede Richtung eine zeichnen.
  lesson.one-each-way.method: >-
    Beginne mit einer 3 in der Ecke, einer 5 am Rand und jeder 7. Sieh dir dann jede 3 und jede 5 an, die einen
    Nachbarn verloren hat, weil er fertig ist oder eine Brücke den Weg versperrt.

  lesson.the-rest.title: "Der Rest muss hierhin"
  lesson.the-rest.idea: >-
    Decke eine Strecke einer Insel mit dem Finger ab und addiere den Platz auf den anderen. Ist das weniger, als die
    Insel braucht, muss der Rest auf die abgedeckte Strecke. Eine 2, deren einzige Nachbarn eine 1 und eine 3 sind,
    kann zum Beispiel nur eine Brücke zur 1 bauen. Also baut sie mindestens eine zur 3.
  lesson.the-rest.method: >-
    Suche eine Insel, deren Strecken Platz für nur eine Brücke mehr haben, als sie braucht. Jede ihrer Strecken mit
    Platz für zwei bekommt dann mindestens eine. Das kommt oft neben einer 1 vor oder neben einer Insel, die nur noch
    eine Brücke braucht.

  lesson.pairs.title: "Paare von Einsen und Zweien"
  lesson.pairs.idea: >-
    Am Ende müssen alle Inseln eine Gruppe bilden. Mit einer Brücke zwischen zwei Einsen wären beide fertig und vom
    Rest isoliert, also werden zwei Einsen nie verbunden. Eine Doppelbrücke zwischen zwei Zweien hätte dieselbe Folge,
    also verbindet zwei Zweien höchstens eine Brücke.
  lesson.pairs.method: >-
    Setze × zwischen zwei benachbarte Einsen und ≤1 zwischen zwei Zweien. Zähle dann den Platz um diese Inseln neu.
    Eine 2 mit zwei Nachbarn, von denen einer eine 2 ist, muss jetzt eine Brücke zum anderen bauen.

  lesson.closed-groups.title: "Stelle keine Gruppe fertig"
  lesson.closed-groups.idea: >-
    Was für ein Paar gilt, gilt für Gruppen jeder Größe. Sind alle Inseln einer Gruppe fertig, kann keine Brücke sie
    mehr mit dem Rest verbinden. Mache also nie einen Zug, nach dem jede Insel einer Gruppe fertig ist, außer er löst
    zugleich das Rätsel.
  lesson.closed-groups.method: >-
    Suche zwei Nachbarn, die einander fertigstellen könnten, weil beide noch eine Brücke brauchen oder beide noch
    zwei. Folge den Brücken von beiden aus. Ist jede andere Insel, die du erreichst, fertig, würde der Zug sie alle
    isolieren. Markiere die Strecke und zähle an ihren beiden Inseln neu.

  lesson.only-way-out.title: "Der einzige Ausgang"
  lesson.only-way-out.idea: >-
    Jeder Teil des Spielfelds muss mit dem Rest verbunden werden. Ein Ausgang eines Teils ist eine offene Strecke von
    einer seiner Inseln zu einer Insel außerhalb. Hat ein Teil nur einen Ausgang, muss diese Strecke eine Brücke
    bekommen. Der Teil kann eine Gruppe sein oder mehrere, die beieinanderliegen.
  lesson.only-way-out.method: >-
    Nimm eine Gruppe, deren Inseln fast alle fertig sind, und suche die offenen Strecken, die aus ihr herausführen.
    Lass die mit × markierten weg. Führen alle zu einer oder zwei Inseln in der Nähe, nimm diese mit der Gruppe
    zusammen und zähle die Ausgänge dieses größeren Teils.

  lesson.triples.title: "Drei Inseln, die sich isolieren"
  lesson.triples.idea: >-
    Eine Insel kann sich zusammen mit zwei Nachbarn isolieren. Eine 2 tut das, wenn sie zwei Einsen verbindet. Eine 3
    tut es, wenn sie eine Brücke zu einer 1 und zwei zu einer 2 baut. Eine 4 tut es mit Doppelbrücken zu zwei Zweien.
    Jedes Mal wären alle drei Inseln fertig, also muss mindestens eine Brücke woandershin führen.
  lesson.triples.method: >-
    Suche eine Insel mit drei offenen Strecken, bei der zwei Nachbarn zusammen genau ihre Zahl ergeben und keine
    Brücken zu anderen Inseln haben. Der dritte Nachbar bekommt mindestens eine Brücke.

  lesson.island-options.title: "Prüfe jede Möglichkeit einer Insel"
  lesson.island-options.idea: >-
    Eine fast fertige Insel hat nur wenige Möglichkeiten für ihre letzten Brücken. Zähle sie auf. Streiche jede, die
    eine ganze Gruppe fertigstellen und isolieren würde. Was alle übrigen gemeinsam haben, ist sicher. Das ist die
    Idee der vorigen Lektion, mit Gruppen statt einzelner Inseln.
  lesson.island-options.method: >-
    Suche eine Insel, die zwei ihrer Nachbarn und sich selbst zugleich fertigstellen könnte. Folge den Brücken von
    allen dreien aus. Erreichst du keine andere unfertige Insel, scheidet diese Möglichkeit aus, und die Insel muss
    eine Brücke woandershin bauen.

  lesson.dead-ends.title: "Sackgassen und Mauern"
  lesson.dead-ends.idea: >-
    Ein Teil des Spielfelds kann weniger Ausgänge haben, als es scheint. Eine 1 nimmt eine Brücke auf und gibt keine
    weiter, ist also eine Sackgasse. Das gilt auch für eine Gruppe, die insgesamt nur noch eine Brücke braucht. Führen
    alle Ausgänge bis auf einen in Sackgassen, muss dieser eine Brücke bekommen. Ausgänge können auch gekreuzt werden.
    Eine Brücke, die alle kreuzt, wäre eine Mauer und würde den Teil isolieren, also bleibt ihre Strecke leer.
  lesson.dead-ends.method: >-
    Nimm eine Gruppe oder eine Ecke des Spielfelds mit wenigen Ausgängen und sieh nach, wohin jeder führt. Lass die
    weg, die in eine Sackgasse führen. Bleibt nur einer, zeichne dort eine Brücke. Kreuzt eine leere Strecke alle
    Ausgänge, markiere sie mit × und zähle an ihren beiden Inseln neu.

  lesson.starving.title: "Lass den anderen genug"
  lesson.starving.idea: >-
    Die Brücken einer Insel nehmen anderen Inseln Platz weg. Sie verbrauchen, was ihre Nachbarn aufnehmen können, und
    sperren die Strecken, die sie kreuzen. Ließe eine Möglichkeit, eine Insel fertigzustellen, einer anderen Insel
    weniger Platz, als diese braucht, streiche diese Möglichkeit.
    Was die übrigen Möglichkeiten gemeinsam haben, ist sicher.
  lesson.starving.method: >-
    Suche vier Inseln an den Ecken eines Rechtecks. Zwei gegenüberliegende Ecken haben die beiden anderen als
    gemeinsame Nachbarn. Stell dir vor, eine baut alle ihre Brücken zu diesen beiden, und zähle den Platz, der der
    Ecke gegenüber bleibt. Suche auch eine Insel, deren Brücken zwei Strecken einer anderen Insel kreuzen könnten.

  lesson.crossings.title: "Zwei Brücken, die sich kreuzen würden"
  lesson.crossings.idea: >-
    Wo sich zwei Strecken kreuzen, kann nur eine davon eine Brücke haben. Manchmal würde ein Zug eine Insel auf die
    erste Strecke zwingen und eine andere auf die zweite. Diese beiden Brücken würden sich kreuzen, also ist der Zug
    falsch.
  lesson.crossings.method: >-
    Suche zwei offene Strecken, die sich kreuzen, jede mit einer Insel, die wenig Spielraum hat. Suche in der Nähe
    einen Zug, der beiden den Spielraum nimmt, oft indem er je einen Nachbarn fertigstellt. Schließe diesen Zug aus
    und zähle neu.

  lesson.parity.title: "Gerade und ungerade"
  lesson.parity.idea: >-
    Nimm einige unfertige Inseln und addiere ihren Bedarf. Eine Brücke zwischen zwei von ihnen senkt die Summe um
    zwei, also können solche Brücken allein eine ungerade Summe nie aufbrauchen. Angenommen, nur eine offene Strecke
    führt von diesen Inseln zu den anderen unfertigen. Ist die Summe ungerade, bekommt diese Strecke genau eine
    weitere Brücke. Ist sie gerade, bekommt die Strecke zwei weitere oder keine. Die Lösungen nennen das Parität und
    zählen in Brückenenden: Jede Brücke hat zwei, und eine Insel braucht so viele Enden wie Brücken.
  lesson.parity.method: >-
    Übergehe die fertigen Inseln und folge nur den Strecken, die noch Platz haben. Suche ein Gebiet, das nur über eine
    solche Strecke am Rest hängt, und addiere seinen Bedarf. Ist die Summe gerade und hat die Strecke nur noch Platz
    für eine Brücke, bekommt sie keine.

  lesson.shortages.title: "Nicht genug für alle"
  lesson.shortages.idea: >-
    Mehrere Inseln können auf dieselben Nachbarn angewiesen sein. Addiere, was diese Inseln brauchen, und dann, was
    ihre gemeinsamen Nachbarn noch aufnehmen können. Ist das zu wenig, muss der Rest über eine andere Strecke gehen.
    Können alle ihre Nachbarn zusammen gerade genug aufnehmen, haben diese keine Brücke für andere Inseln übrig.
  lesson.shortages.method: >-
    Suche zwei oder drei Inseln, die nicht benachbart sind, oft auf einer Diagonale, und die gemeinsame Nachbarn mit
    niedrigen Zahlen haben. Zähle jeden gemeinsamen Nachbarn nur einmal, denn er kann dieselbe Brücke nicht zwei
    Inseln geben. Die Lösungen prüfen einen Zug, indem sie ihn annehmen und dann die beiden Summen bilden.

  lesson.what-if.title: "Der Widerspruchsbeweis"
  lesson.what-if.idea: >-
    Hilft nichts anderes, nimm einen Zug an und verfolge ihn mithilfe der früheren Lektionen, und zeichne dabei nur dünn mit Bleistift. Stößt du
    auf etwas Unmögliches, war der Zug falsch, und sein Gegenteil ist sicher. Radiere die Probezüge aus
    und behalte nur das Gegenteil deiner Annahme.
    Das ist kein Raten, denn du behältst nichts von dem, was du angenommen hast. Stößt du auf nichts Unmögliches, hast
    du nichts erfahren. Radiere dann die Probezüge aus und versuche einen anderen Zug.
  lesson.what-if.method: >-
    Wähle eine Insel, die nur auf zwei Arten fertig werden kann, von denen jede mehrere weitere Brücken erzwingt.
    Achte nach jeder erzwungenen Brücke auf Inseln mit zu wenig Platz, auf gekreuzte Brücken und vor allem auf
    isolierte Gruppen. In diesen Übungen genügen dafür wenige Züge. Die Lösungen benennen einige Schlussbilder:
    „Versperrte Ausgänge“ heißt, dass Brücken die Ausgänge einer Gruppe kreuzen, und „ein ungerades Gebiet“, dass
    einige Inseln einen ungeraden Bedarf unter sich aufteilen müssten.
