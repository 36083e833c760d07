version: 1
language: de
phrases:
  rule.blocked-channel.name: "Versperrte Wege"
  rule.blocked-channel.description: >-
    Manchmal würden die Brücken einer Insel die Wege kreuzen, die eine andere braucht. Nimm an, die erste Insel lässt
    einen ihrer Wege aus, und sieh nach, wohin ihre Brücken dann müssen. Bleibt der zweiten Insel zu wenig Platz, darf
    der Weg nicht ausgelassen werden. Suche eine Insel mit wenig Spielraum, deren Wege von zwei Wegen derselben
    anderen Insel gekreuzt werden.
  rule.blocked-channel.example: >-
    Die 3 in r5c5 braucht r1c5-r5c5 oder die 1 in r5c1, und die 2 in r3c1 könnte ihr beides nehmen.
  rule.blocked-channel.near-miss: >-
    Eine 1 in r3c1 kann r1c5-r5c5 kreuzen oder r5c1 aufbrauchen, aber nicht beides. In der Lösung bleibt r1c1-r3c1
    leer.

  rule.bridges-cross.name: "Gekreuzte Brücken"
  rule.bridges-cross.description: "Zwei Brücken, die sich kreuzen, zeigen, dass die Stellung unmöglich ist."
  rule.bridges-cross.example: "Die beiden Brücken treffen sich in Zeile 2, also ist eine davon falsch."
  rule.bridges-cross.near-miss: >-
    Die 1 in r2c1 ist stattdessen nach unten verbunden. Wege dürfen sich kreuzen, solange nur einer davon genutzt
    wird.

  rule.closed-loop.name: "Geschlossener Kreis"
  rule.closed-loop.description: "Wo Kreise verboten sind, zeigt ein Kreis aus Brücken, dass die Stellung unmöglich ist."
  rule.closed-loop.example: "Die vier Brücken bilden einen Kreis, und dieses Rätsel verbietet Kreise."
  rule.closed-loop.near-miss: "Drei Wege verbinden die vier Inseln. Die Doppelbrücken zählen nicht als Kreise."

  rule.crossing-shortage.name: "Mangel durch Kreuzung"
  rule.crossing-shortage.description: >-
    Eine Brücke kann Wege kreuzen, die mehrere Inseln gemeinsam brauchen, obwohl jede für sich darauf verzichten
    könnte. Vergleiche, was diese Inseln zusammen brauchen und was sie noch bekommen könnten. Reicht es nicht, kann
    die Brücke dort nicht liegen. Suche einen langen Weg quer zu den Wegen von Inseln mit wenig Spielraum.
  rule.crossing-shortage.example: "Die 3 in r3c3 käme ohne r3c3-r3c6 aus, aber nur, indem sie nimmt, was r1c1 braucht."
  rule.crossing-shortage.near-miss: "Eine 4 in der Ecke bekommt ihre Brücken sofort, und es bleibt nichts zu addieren."

  rule.crossing.name: "Kreuzung"
  rule.crossing.description: >-
    Brücken dürfen sich nicht kreuzen, also sperrt eine Brücke jeden Weg, der quer zu ihr verläuft.
  rule.crossing.example: "Die 2 in r1c3 baut ihre Brücken nach unten, zwischen den beiden Einsen hindurch."
  rule.crossing.near-miss: >-
    Ohne Insel in r2c5 verläuft kein Weg quer zu r1c3-r4c3, also sperren die Brücken dort nichts.

  rule.cut-off.name: "Isoliert"
  rule.cut-off.description: >-
    Am Ende müssen alle Inseln verbunden sein. Haben einige keinen offenen Weg zu den anderen, ist die Stellung
    unmöglich.
  rule.cut-off.example: "Mit der Doppelbrücke sind beide Inseln fertig, also lässt sich nichts mehr an sie anschließen."
  rule.cut-off.near-miss: "Nach einer einfachen Brücke haben beide Inseln noch eine für die untere Zeile übrig."

  rule.dead-end-seal.name: "Isolation durch eine Sackgasse"
  rule.dead-end-seal.description: >-
    Stellt eine Brücke ihre beiden Inseln fertig, sind deren andere Wege gesperrt. So kann einer Gruppe nur ein
    Ausgang bleiben, und der kann in eine Sackgasse führen, etwa zu einer 1. Die Gruppe wäre dann isoliert, also kann
    die Brücke dort nicht liegen. Suche zwei Inseln, die einander fertigstellen könnten, zwei Wege von einer 1
    entfernt.
  rule.dead-end-seal.example: "Eine Doppelbrücke von r7c1 nach r7c4 ließe nur den Weg von r5c4 zur 1 in r5c7 übrig."
  rule.dead-end-seal.near-miss: "Mit einer 3 in r7c1 und einer 4 in r7c4 enthält die Lösung diese Doppelbrücke."

  rule.dead-end.name: "Sackgasse"
  rule.dead-end.description: >-
    Eine 1 hat nur eine Brücke, also führt keine Verbindung durch sie hindurch: Sie ist eine Sackgasse. Das gilt auch
    für eine Gruppe, die insgesamt nur noch eine Brücke braucht. Führen alle Ausgänge einer Gruppe bis auf einen in
    Sackgassen, muss auf dem verbleibenden eine Brücke liegen. Suche eine Ecke des Spielfelds, die von Einsen umstellt
    ist.
  rule.dead-end.example: "Drei Wege verlassen die Gruppe links oben, aber zwei davon enden an einer 1."
  rule.dead-end.near-miss: >-
    Über eine 2 in r1c5 kann es nach r5c5 weitergehen. In der Lösung ist das so, und r3c1-r3c7 bleibt leer.

  rule.eight-in-the-middle.name: "8 in der Mitte"
  rule.eight-in-the-middle.description: >-
    Eine 8 braucht in alle vier Richtungen eine Doppelbrücke. Suche zuallererst nach Achten.
  rule.eight-in-the-middle.example: "Keine Insel kann mehr als acht Brücken haben, also lässt eine 8 keine Wahl."
  rule.eight-in-the-middle.near-miss: >-
    Bei einer 7 bleibt eine Brücke einfach, aber die Zahl allein verrät nicht, welche. Hier ist es die zur 1.

  rule.far-dead-end-seal.name: "Isolation durch eine ferne Sackgasse"
  rule.far-dead-end-seal.description: >-
    Das ist die Isolation durch eine Sackgasse, nur liegt die Sackgasse eine Insel weiter. Eine Brücke, die ihre
    beiden Inseln fertigstellt, ließe deren Gruppe nur einen Ausgang zu einer 1 oder zu einer Insel, die wie eine 1
    wirkt. Suche zwei Inseln, die einander fertigstellen könnten, und folge von dort den offenen Wegen.
  rule.far-dead-end-seal.example: "Vom Paar r9c1 und r7c1 geht es über r7c4 und r5c4 zur 1 in r5c7."
  rule.far-dead-end-seal.near-miss: >-
    Mit einer 4 in r7c1 und einer 3 in r9c1 hat die Lösung eine Doppelbrücke zwischen ihnen.

  rule.finished-island.name: "Fertige Insel"
  rule.finished-island.description: >-
    Eine Insel, die alle ihre Brücken hat, nimmt keine mehr auf. Ihre anderen Wege sind also gesperrt, und ihre
    einfachen Brücken bleiben einfach.
  rule.finished-island.example: "Die Doppelbrücke von der 4 ist alles, was die 2 braucht."
  rule.finished-island.near-miss: >-
    Einer 3 in r1c1 fehlt nach derselben Doppelbrücke noch eine, also bleibt r1c1-r3c1 offen.

  rule.five-on-a-side.name: "5 am Rand"
  rule.five-on-a-side.description: >-
    Eine 5 am Rand hat drei Nachbarn, und je zwei davon können nur vier Brücken aufnehmen, also bekommt jeder
    mindestens eine. Suche zuerst die vier Ränder ab.
  rule.five-on-a-side.example: "Der 5 fehlt eine Brücke, um zu allen drei Nachbarn Doppelbrücken zu haben."
  rule.five-on-a-side.near-miss: >-
    Einer 4 am Rand fehlen zwei Brücken, um ringsum Doppelbrücken zu haben, also sichert ihre Zahl allein keinem
    Nachbarn eine Brücke.

  rule.forced-crossing.name: "Erzwungene Kreuzung"
  rule.forced-crossing.description: >-
    Kreuzen sich zwei Wege, kann nur auf einem eine Brücke liegen. Eine Brücke in der Nähe kann zwei Inseln so viel
    Platz nehmen, dass die eine den ersten Weg braucht und die andere den zweiten. Dann ist diese Brücke
    ausgeschlossen. Achte auf Wege, die sich kreuzen, und auf Inseln, die ohne diese Wege wenig Platz haben.
  rule.forced-crossing.example: >-
    r1c5-r5c5 und r3c1-r3c7 kreuzen sich, also können r1c5 und r3c1 nicht beide dort ihre zweite Brücke bekommen.
  rule.forced-crossing.near-miss: >-
    Mit einer 2 in r1c1 bleiben r1c3 zwei Brücken für r1c5, und diese Insel kommt dann ohne r1c5-r5c5 aus.

  rule.four-in-a-corner.name: "4 in der Ecke"
  rule.four-in-a-corner.description: >-
    Eine 4 in der Ecke hat zwei Nachbarn und braucht zu beiden eine Doppelbrücke. Sieh dir zuerst die vier Ecken an.
  rule.four-in-a-corner.example: "Die 4 kann nur nach links und nach unten bauen."
  rule.four-in-a-corner.near-miss: >-
    Hier liegt die 4 am Rand und hat einen dritten Nachbarn. In der Lösung bekommt r3c3 nur eine Brücke von ihr.

  rule.just-enough-room.name: "Gerade genug Platz"
  rule.just-enough-room.description: >-
    Haben die Wege einer Insel Platz für genau so viele Brücken, wie sie braucht, wird der ganze Platz genutzt. Sieh
    dir eine Insel immer dann neu an, wenn einer ihrer Wege gesperrt wird.
  rule.just-enough-room.example: "Die 3 in r1c3 kann nur eine Brücke nach links bauen."
  rule.just-enough-room.near-miss: >-
    Eine 2 in r1c3 hat ebenfalls Platz für drei Brücken, braucht aber nur zwei und füllt daher nicht beide Wege.

  rule.knock-on-seal.name: "Isolation in zwei Zügen"
  rule.knock-on-seal.description: >-
    Stellt eine Brücke ihre beiden Inseln fertig, bleibt einem Nachbarn vielleicht nur ein Weg für seine letzte
    Brücke. Diese zweite Brücke kann zwei weitere Inseln fertigstellen und den letzten Ausgang ihrer Gruppe sperren.
    Dann kann die erste Brücke dort nicht liegen. Suche eine Insel, die eine Brücke braucht und zwei Wege hat, neben
    zwei Inseln, die einander fertigstellen könnten.
  rule.knock-on-seal.example: >-
    r3c1 und r3c3 könnten einander fertigstellen, und die 3 in der Ecke müsste dann r1c4 fertigstellen.
  rule.knock-on-seal.near-miss: "Mit einer 4 in r1c1 und einer 5 in r1c4 klärt Zählen alles."

  rule.leftover.name: "Der letzte offene Weg"
  rule.leftover.description: >-
    Hat eine Insel nur einen offenen Weg, gehören alle Brücken dorthin, die sie noch braucht. Sieh dir die Nachbarn
    einer Insel an, die gerade fertig geworden ist.
  rule.leftover.example: "Sobald die 1 ihre Brücke hat, bleibt der 2 in r3c3 nur ein Weg, der noch Platz hat."
  rule.leftover.near-miss: >-
    Hier wird eine Insel nach der anderen auf allen ihren Wegen zugleich gefüllt, und es bleibt kein Rest.

  rule.little-left.name: "Nur noch wenig Bedarf"
  rule.little-left.description: >-
    Auf einen Weg passen nur so viele Brücken, wie jede seiner beiden Inseln noch aufnehmen kann. Eine 1 hat nie eine
    Doppelbrücke, und eine Insel, der noch eine Brücke fehlt, nimmt nur eine auf.
  rule.little-left.example: "Eine 1 kann mit einer Doppelbrücke nichts anfangen."
  rule.little-left.near-miss: >-
    Mit einer 2 in r1c1 passt dort eine Doppelbrücke, und anfangs auch auf jeden anderen Weg.

  rule.looping-option.name: "Kreis durch eine Insel"
  rule.looping-option.description: >-
    Wo Kreise verboten sind, kann eine Insel nicht zu zwei Nachbarn bauen, die schon verbunden sind. Müsste sie das
    tun, wenn sie einen ihrer Wege ausließe, darf dieser Weg nicht ausgelassen werden. Suche eine Insel mit zwei
    Nachbarn in derselben Gruppe.
  rule.looping-option.example: "Kreise sind hier verboten, und Zählen verbindet r1c1 über die untere Zeile mit r1c5."
  rule.looping-option.near-miss: >-
    Mit einer 3 in r1c5 kann die 2 in r1c3 beide Brücken dorthin bauen, was keinen Kreis schließt. In der Lösung tut
    sie das.

  rule.no-loop.name: "Kein Kreis"
  rule.no-loop.description: >-
    Wo Kreise verboten sind, darf zwischen zwei Inseln, die schon anders verbunden sind, keine Brücke liegen. Eine
    Doppelbrücke ist kein Kreis. Sieh dir die leeren Wege in einer Gruppe an, wann immer sie wächst.
  rule.no-loop.example: "Kreise sind hier verboten, und Zählen ergibt Brücken auf drei Seiten des Quadrats."
  rule.no-loop.near-miss: >-
    Mit Einsen auf der rechten Seite bleibt diese leer, also schließt eine Brücke auf r1c1-r3c1 keinen Kreis.

  rule.odd-region.name: "Ungerades Gebiet"
  rule.odd-region.description: >-
    Jede Brücke hat zwei Enden. Können einige Inseln weitere Brücken nur voneinander bekommen, müssen sie zusammen
    eine gerade Anzahl brauchen. Ist die Anzahl ungerade, ist die Stellung unmöglich.
  rule.odd-region.example: >-
    Die Summe der Zahlen ist gerade, aber diese Doppelbrücke hinterlässt zwei Teile mit jeweils ungeradem Bedarf.
  rule.odd-region.near-miss: >-
    Ist die Zahl in r1c1 um eins kleiner und die in r3c7 um eins größer, braucht jeder Teil eine gerade Anzahl.

  rule.odd-total.name: "Ungerade Summe"
  rule.odd-total.description: >-
    Jede Brücke hat zwei Enden, also ist die Summe der Zahlen eines Rätsels gerade. Eine ungerade Summe bedeutet eine
    falsche Zahl.
  rule.odd-total.example: "Jede Insel hat Platz für ihre Brücken, aber wie man sie auch zeichnet, es geht nicht auf."
  rule.odd-total.near-miss: "Ist eine der Zahlen kleiner, beträgt die Summe 6, und drei Brücken lösen das Rätsel."

  rule.one-each-way.name: "Eine in jede Richtung"
  rule.one-each-way.description: >-
    Eine 3 mit zwei Nachbarn, eine 5 mit drei oder eine 7 mit vier braucht alle Brücken, für die sie Platz hat, bis
    auf eine. Sie kann keinen Nachbarn auslassen, also bekommt jeder mindestens eine Brücke. Suche ungerade Zahlen,
    die durch eine kreuzende Brücke einen Nachbarn verloren haben.
  rule.one-each-way.example: "Die 5 liegt nicht am Rand, sieht aber nur drei Inseln."
  rule.one-each-way.near-miss: >-
    Einer 4 mit drei Nachbarn fehlen zwei Brücken, um ringsum Doppelbrücken zu haben, also sichert ihre Zahl allein
    keinem davon eine Brücke.

  rule.one-one.name: "1-1"
  rule.one-one.description: >-
    Zwei miteinander verbundene Einsen wären beide fertig und vom Rest isoliert. Sofern sie nicht das ganze Rätsel
    sind, werden sie nicht verbunden. Suche zwei Einsen, die einander sehen.
  rule.one-one.example: "Die Einsen sehen einander, aber jede braucht ihre einzige Brücke, um den Rest zu erreichen."
  rule.one-one.near-miss: "Einer 3 in r1c3 bleiben nach einer Brücke zur 1 noch zwei. Die Lösung enthält diese Brücke."

  rule.one-three-two.name: "1-3=2"
  rule.one-three-two.description: >-
    Eine 3 kann nicht alle ihre Brücken zu einer 1 und einer 2 bauen: Alle drei wären fertig und isoliert. Mindestens
    eine Brücke führt woandershin. Suche eine 3, die eine 1 und eine 2 sieht.
  rule.one-three-two.example: "Die 3 in r3c1 hat eine 2 über sich und eine 1 unter sich."
  rule.one-three-two.near-miss: >-
    Mit einer 3 darüber und einer 2 darunter kann r3c1 ihnen alle Brücken geben, ohne dass eine fertig wird. In der
    Lösung ist es so.

  rule.one-two-one.name: "1-2-1"
  rule.one-two-one.description: >-
    Eine 2 kann nicht beide Brücken zu zwei Einsen bauen: Alle drei wären fertig und isoliert. Mindestens eine Brücke
    führt woandershin. Suche eine 2, die zwei Einsen sieht.
  rule.one-two-one.example: "Die 2 in der unteren Zeile liegt zwischen zwei Einsen und hat einen weiteren Nachbarn."
  rule.one-two-one.near-miss: >-
    Mit einer 2 in r5c1 lässt sich die untere Zeile verbinden, und es geht von dort noch weiter. In der Lösung ist es
    so.

  rule.only-neighbour.name: "Nur ein Nachbar"
  rule.only-neighbour.description: >-
    Eine Insel, die nur eine andere erreichen kann, baut alle ihre Brücken dorthin. Suche Inseln, die in ihrer Zeile
    oder Spalte allein sind, und solche, die von Brücken eingeschlossen sind.
  rule.only-neighbour.example: "Die 2 in r1c5 ist in ihrer Zeile allein."
  rule.only-neighbour.near-miss: "Mit einer Insel in r1c1 hat jede Insel zwei Nachbarn."

  rule.only-way-out.name: "Einziger Ausgang"
  rule.only-way-out.description: >-
    Am Ende müssen alle Inseln verbunden sein. Hat eine Gruppe nur einen offenen Weg zu den anderen Inseln, muss dort
    eine Brücke liegen. Sieh dir Gruppen am Rand an und solche, deren Inseln fast alle fertig sind.
  rule.only-way-out.example: >-
    Durch Zählen ergibt sich keine Brücke auf r1c3-r4c3, aber ohne sie zerfiele das Spielfeld in zwei Teile.
  rule.only-way-out.near-miss: >-
    Dieses Spielfeld zerfiele ohne r3c2-r3c4 in zwei Teile, aber Zählen ergibt dort schon vorher eine Brücke.

  rule.parity.name: "Parität"
  rule.parity.description: >-
    Jede Brücke hat zwei Enden, also senkt eine Brücke zwischen zwei Inseln eines Gebiets dessen Bedarf um zwei. Nimm
    ein Gebiet, das nur einen offenen Weg zu anderen Inseln hat, und addiere seinen Bedarf. Ist die Summe ungerade,
    bekommt dieser Weg eine ungerade Anzahl Brücken, sonst eine gerade. Suche ein kleines unfertiges Gebiet, das nur
    über einen Weg mit dem Rest zusammenhängt.
  rule.parity.example: >-
    Die fünf Inseln links hängen nur über r1c5-r1c7 mit dem Rest zusammen. Ihre Zahlen ergeben 12, also liegt auf
    diesem Weg eine gerade Anzahl Brücken.
  rule.parity.near-miss: >-
    Hier ergeben dieselben fünf Zahlen 11, und r1c5-r1c7 bleibt einfach. Leichtere Regeln zeigen das schon vorher.

  rule.sealed-group.name: "Isolierte Gruppe"
  rule.sealed-group.description: >-
    Eine Gruppe verbundener Inseln muss einen Weg zum Rest des Spielfelds behalten. Würden Brücken auf einem Weg ihre
    letzten beiden unfertigen Inseln fertigstellen, wäre die Gruppe isoliert, also bekommt dieser Weg weniger Brücken.
    Suche eine Gruppe mit nur einer oder zwei unfertigen Inseln.
  rule.sealed-group.example: >-
    Nach ihrer Doppelbrücke zu r1c5 wirkt die 3 wie eine 1, und ihr gegenüber liegt eine weitere 1.
  rule.sealed-group.near-miss: "Hier ergibt Zählen jede Brücke, bevor eine Gruppe in Gefahr gerät."

  rule.sealing-option.name: "Isolation um eine Insel"
  rule.sealing-option.description: >-
    Manchmal kann eine Insel sich selbst und mehrere Nachbarn zugleich fertigstellen. Könnte keine andere Insel ihrer
    Gruppe eine Brücke aufnehmen, wäre die Gruppe isoliert, also muss die Insel eine Brücke woandershin bauen. Suche
    eine Insel, deren Nachbarn genau das brauchen, was sie ihnen geben könnte.
  rule.sealing-option.example: >-
    Hat die 4 ihre Doppelbrücken, brauchen r3c1 und r5c3 noch je eine, und die 2 in r3c3 könnte beide fertigstellen.
  rule.sealing-option.near-miss: >-
    Hier stellt die 4 in der Ecke r3c1 fertig, und r5c3 braucht noch zwei, also lässt eine Brücke von r3c3 die Gruppe
    offen.

  rule.sealing-shortage.name: "Isolation durch Mangel"
  rule.sealing-shortage.description: >-
    Manche Inseln brauchen fast alles, was ihre Nachbarn geben können. Eine falsche Brücke verbraucht dann den kleinen
    Spielraum, und die Nachbarn können nirgendwo sonst mehr bauen. Würde das die letzten Ausgänge einer Gruppe
    sperren, kann die Brücke dort nicht liegen. Suche eine knappe Summe neben einer Gruppe mit wenigen Ausgängen.
  rule.sealing-shortage.example: >-
    Die Inseln oben und rechts haben zwei Wege zum Rest, r1c1-r4c1 und r5c7-r7c7. Die Summe zeigt, dass der zweite
    nicht ohne den ersten genutzt werden kann.
  rule.sealing-shortage.near-miss: >-
    Sind die Zahlen in r1c1 und r1c3 um je eins größer, klärt Zählen beide Wege ganz ohne Summe.

  rule.seven-in-the-middle.name: "7 in der Mitte"
  rule.seven-in-the-middle.description: >-
    Je drei Nachbarn einer 7 können nur sechs Brücken aufnehmen, also bekommen alle vier mindestens eine. Suche gleich
    nach den Achten die Siebenen.
  rule.seven-in-the-middle.example: "Der 7 fehlt nur eine Brücke, um ringsum Doppelbrücken zu haben."
  rule.seven-in-the-middle.near-miss: "Eine 6 mit vier Nachbarn könnte ihrer Zahl nach einen davon auslassen."

  rule.shortage.name: "Mangel"
  rule.shortage.description: >-
    Nimm einige Inseln mit gemeinsamen Nachbarn. Vergleiche, was sie zusammen brauchen und was diese Nachbarn noch
    geben können. Ließe ein Zug den Nachbarn zu wenig, ist er falsch. Suche hohe Zahlen auf einer Diagonale mit
    niedrigen dazwischen.
  rule.shortage.example: >-
    Die 1 in r4c5 und die 3 in r6c3 sind beide auf dieselben zwei Nachbarn angewiesen, r4c3 und r6c5.
  rule.shortage.near-miss: >-
    Auch die 1 in r3c3 und die beiden unteren Ecken haben gemeinsame Nachbarn, aber diese können genug abgeben.

  rule.six-beside-a-one.name: "6 neben einer 1"
  rule.six-beside-a-one.description: >-
    Eine 6 kann zu einer benachbarten 1 nur eine Brücke bauen. Die übrigen fünf führen zu ihren drei anderen Nachbarn,
    also bekommt jeder davon mindestens eine. Suche eine 6, die eine 1 sieht.
  rule.six-beside-a-one.example: >-
    Ob die 1 mit der 6 verbunden ist oder nicht, die 6 braucht alle ihre anderen Nachbarn.
  rule.six-beside-a-one.near-miss: >-
    Einer 5 würden die 1 und zwei ihrer anderen Nachbarn genügen, wenn diese Doppelbrücken bekämen.

  rule.six-on-a-side.name: "6 am Rand"
  rule.six-on-a-side.description: >-
    Eine 6 am Rand hat drei Nachbarn und braucht zu allen dreien eine Doppelbrücke. Suche zuerst die vier Ränder ab.
  rule.six-on-a-side.example: "Die 6 liegt am unteren Rand, hat also unten keinen Nachbarn."
  rule.six-on-a-side.near-miss: "Eine 5 am Rand hat nur zu zwei ihrer drei Nachbarn Doppelbrücken."

  rule.starved-board.name: "Zu wenig auf dem ganzen Spielfeld"
  rule.starved-board.description: >-
    Färbe die Inseln wie ein Schachbrett in zwei Farben, sodass jeder offene Weg verschiedene Farben verbindet.
    Braucht eine Farbe mehr Brücken, als die andere geben kann, ist die Stellung unmöglich.
  rule.starved-board.example: >-
    Wie auf einem Schachbrett brauchen 13 Inseln der einen Farbe 26 Brücken, und die 12 der anderen haben 24.
  rule.starved-board.near-miss: "Hier brauchen beide Farben gleich viel."

  rule.starved-neighbour.name: "Gemeinsame Nachbarn"
  rule.starved-neighbour.description: >-
    Zwei Inseln auf einer Diagonale haben zwei gemeinsame Nachbarn. Nähme die eine zu viel von diesen, bekäme die
    andere nicht genug, also muss die erste eine Brücke woandershin bauen. Suche vier Inseln an den Ecken eines
    Rechtecks, eine davon mit wenig Spielraum.
  rule.starved-neighbour.example: >-
    Die 3 in r3c4 und die 2 in r6c2 liegen auf einer Diagonale, und die 2 hat nur die beiden gemeinsamen Nachbarn.
  rule.starved-neighbour.near-miss: "Mit einer 2 in r1c1 und einer 4 in r4c6 klärt Zählen alles."

  rule.starved-region.name: "Zu wenig für alle"
  rule.starved-region.description: >-
    Brauchen einige Inseln mehr Brücken, als alle ihre Nachbarn noch geben können, ist die Stellung unmöglich.
  rule.starved-region.example: >-
    r1c3 und r3c1 haben dieselben zwei Nachbarn. Jede für sich könnte fertig werden, aber nicht beide.
  rule.starved-region.near-miss: >-
    Jetzt brauchen r1c3 und r3c1 zusammen 4 Brücken, und ihre Nachbarn haben genug für sie.

  rule.takes-the-rest.name: "Der Rest muss hierhin"
  rule.takes-the-rest.description: >-
    Wähle einen Weg einer Insel und addiere den Platz auf ihren anderen Wegen. Ist das weniger, als die Insel braucht,
    muss der Rest auf den gewählten Weg. Suche eine Insel, auf deren Wege genau eine Brücke mehr passt, als sie
    braucht.
  rule.takes-the-rest.example: "Die 2 in r3c1 kann nicht beide Brücken von der 1 über ihr bekommen."
  rule.takes-the-rest.near-miss: "Eine 3 in r3c1 braucht ihren ganzen Platz, also gibt es keinen Rest auszurechnen."

  rule.three-in-a-corner.name: "3 in der Ecke"
  rule.three-in-a-corner.description: >-
    Eine 3 in der Ecke hat zwei Nachbarn, und jeder allein kann nur zwei Brücken aufnehmen, also bekommt jeder
    mindestens eine. Sieh dir zuerst die vier Ecken an.
  rule.three-in-a-corner.example: "Die 3 kann nicht alle ihre Brücken in eine Richtung bauen."
  rule.three-in-a-corner.near-miss: "Eine 2 in der Ecke könnte ihrer Zahl nach beide Brücken in eine Richtung bauen."

  rule.too-few.name: "Zu wenig Platz"
  rule.too-few.description: >-
    Eine Insel, die nicht so viele Brücken bekommen kann, wie ihre Zahl angibt, zeigt, dass die Stellung unmöglich
    ist.
  rule.too-few.example: "Die 4 braucht zwei Doppelbrücken, und einer ihrer Nachbarn ist eine 1."
  rule.too-few.near-miss: "Die 1 und die 2 haben die Plätze getauscht, und die 4 hat genau den Platz, den sie braucht."

  rule.too-many.name: "Zu viele Brücken"
  rule.too-many.description: >-
    Eine Insel mit mehr Brücken, als ihre Zahl angibt, zeigt, dass die Stellung unmöglich ist.
  rule.too-many.example: "Zähle die Brücken an r1c1."
  rule.too-many.near-miss: "Dieselben Brücken sind für eine 3 in r1c1 genau richtig."

  rule.two-four-two.name: "2=4=2"
  rule.two-four-two.description: >-
    Eine 4 kann nicht zu zwei Zweien Doppelbrücken haben: Alle drei wären fertig und isoliert. Mindestens eine Brücke
    führt woandershin. Suche eine 4, die zwei Zweien sieht.
  rule.two-four-two.example: "Die 4 liegt zwischen zwei Zweien und hat einen weiteren Nachbarn."
  rule.two-four-two.near-miss: >-
    Mit Dreien in r1c1 und r1c3 kann die obere Zeile alle Brücken von r1c3 aufnehmen, und es geht noch weiter. In der
    Lösung ist es so.

  rule.two-two.name: "2=2"
  rule.two-two.description: >-
    Zwei Zweien mit einer Doppelbrücke dazwischen wären beide fertig und vom Rest isoliert. Sofern sie nicht das ganze
    Rätsel sind, liegt zwischen ihnen höchstens eine Brücke. Suche zwei Zweien, die einander sehen.
  rule.two-two.example: "Dasselbe gilt auf allen vier Seiten dieses Quadrats."
  rule.two-two.near-miss: >-
    Eine 3 braucht nach einer Doppelbrücke von einer 2 noch eine Brücke, also ist das Paar nicht isoliert.

  rule.wall.name: "Mauer"
  rule.wall.description: >-
    Würde eine Brücke jeden Ausgang einer Gruppe kreuzen, wäre die Gruppe isoliert, also kann diese Brücke dort nicht
    liegen. Suche einen langen Weg, der an einer Ecke vorbei oder am Rand entlang verläuft.
  rule.wall.example: "Die vier Inseln in den Zeilen 2 und 4 haben zwei Wege zu den anderen, und beide queren Zeile 3."
  rule.wall.near-miss: >-
    Hier ergibt Zählen eine Brücke auf r1c5-r4c5, die r3c2-r3c7 durch eine einfache Kreuzung sperrt.

  rule.walling-option.name: "Letzte Ausgänge"
  rule.walling-option.description: >-
    Die Brücken einer Insel sperren andere Wege: die gekreuzten und die der Inseln, die dadurch fertig werden. Würde
    das Auslassen eines Wegs Brücken erzwingen, die die letzten Ausgänge einer Gruppe sperren, darf dieser Weg nicht
    ausgelassen werden. Suche eine Gruppe mit zwei oder drei Ausgängen, alle nahe bei einer Insel.
  rule.walling-option.example: >-
    Eine Brücke in Spalte 3 würde zwei Ausgänge von Spalte 1 kreuzen und die 1 am Ende des dritten aufbrauchen.
  rule.walling-option.near-miss: >-
    Mit diesen Zahlen kann r1c1 keine Doppelbrücke zu r3c1 haben, also ergibt eine leichtere Regel eine Brücke auf
    r1c1-r1c3.

  rule.what-if.name: "Widerspruchsbeweis"
  rule.what-if.description: >-
    Hilft keine direkte Regel, triff eine Annahme über einen Weg und folge von dort den Regeln. Führt das zu einem
    Widerspruch, muss das Gegenteil gelten. Das ist Logik und kein Raten, denn danach beruht nichts mehr auf der
    Annahme. Solche Ketten enden oft in einer von vier Formen: einer eingesperrten Insel, einer Gruppe mit versperrten
    Ausgängen, einem Engpass, den zwei Gruppen brauchen, oder einem Gebiet mit ungeradem Bedarf. Beginne bei einer
    Insel mit wenig Spielraum, wo eine Brücke mehrere andere nach sich zieht.
  rule.what-if.example: >-
    Die 1 in r3c4 kann nach links oder nach rechts bauen. Nach links würde sie einen Ausgang der oberen Zeile kreuzen
    und die anderen aufbrauchen.
  rule.what-if.near-miss: "Mit einer 3 in r1c1 und einer 5 in r1c3 klärt Zählen alles."

  rule.wide-shortage.name: "Großräumiger Mangel"
  rule.wide-shortage.description: >-
    Das ist ein Mangel über mehr als sechs Inseln. Folge den offenen Wegen und kennzeichne abwechselnd, wie auf einem
    Schachbrett, die Inseln, die nehmen, und die, die geben. Suche danach erst, wenn nichts Kleineres hilft.
  rule.wide-shortage.example: "Vier Inseln nehmen und drei geben, und keine kleinere Auswahl zeigt so viel."
  rule.wide-shortage.near-miss: "Mit einer 3 und einer 4 links oben führt Zählen durch das ganze Spielfeld."

  rule.stairs-already-entered.name: "Schon erreicht"
  rule.stairs-already-entered.description: >-
    Jede Position wird einmal erreicht. Steht ein Zug dorthin fest, sind also alle anderen dorthin ausgeschlossen.
  rule.stairs-already-entered.example: "Die Positionen 0 und 1 haben beide einen Zug zu Position 2."
  rule.stairs-already-entered.near-miss: >-
    Aufwärts und abwärts führen überall zur selben Stufe, also führt zu jeder Position ein Zug, und keiner ist
    auszuschließen.

  rule.stairs-already-left.name: "Schon verlassen"
  rule.stairs-already-left.description: >-
    Jede Position wird einmal verlassen. Steht einer ihrer Züge fest, ist also der andere ausgeschlossen.
  rule.stairs-already-left.example: "Nur 4→5 erreicht Position 5, also kann Position 4 ihren anderen Zug nicht nutzen."
  rule.stairs-already-left.near-miss: "Hier steht jeder Zug erst fest, wenn seine Position keinen anderen mehr hat."

  rule.stairs-dead-end.name: "Kein Weiterkommen"
  rule.stairs-dead-end.description: >-
    Eine Position, die kein Zug erreichen oder keiner verlassen kann, zeigt, dass es keine Route gibt.
  rule.stairs-dead-end.example: "Position 0 fehlt in beiden Zeilen der Züge."
  rule.stairs-dead-end.near-miss: "Mit einer 3 auf Position 2 führt der Zug aufwärts zu Position 0."

  rule.stairs-early-loop.name: "Verfrühter Kreis"
  rule.stairs-early-loop.description: >-
    Ein Zug vom Ende eines Pfads zurück zu seinem Anfang würde einen Kreis schließen. Hat der Pfad nicht jede Position
    besucht, ist der Zug ausgeschlossen. Sieh dir die beiden Enden eines Pfads an, wann immer er wächst.
  rule.stairs-early-loop.example: >-
    Position 2 ist nur von Position 6 aus erreichbar, und einer ihrer eigenen Züge führt direkt dorthin zurück.
  rule.stairs-early-loop.near-miss: "Mit einer 7 auf Position 2 führt kein Zug von dort zurück zu Position 6."

  rule.stairs-one-door.name: "Ein Eingang oder Ausgang"
  rule.stairs-one-door.description: >-
    Die Route muss jeden Teil der Treppe erreichen und verlassen. Bleibt nur ein Zug in einen Teil hinein oder nur
    einer heraus, steht dieser Zug fest. Suche einige Positionen, deren Züge meist zueinander führen.
  rule.stairs-one-door.example: >-
    Folge den Zügen von Position 0 aus. Sie kreisen zwischen vier Positionen, und nur einer führt woandershin.
  rule.stairs-one-door.near-miss: >-
    Mit einer 3 auf Position 3 führen beide Züge von dort aus diesen vier Positionen heraus, und leichtere Regeln
    finden die Route.

  rule.stairs-only-way-in.name: "Einziger Eingang"
  rule.stairs-only-way-in.description: >-
    Die Route erreicht jede Position. Bleibt nur ein Zug dorthin, steht dieser fest. Suche Positionen, auf die wenige
    Pfeile zeigen.
  rule.stairs-only-way-in.example: "Position 2 kommt in den Zeilen der Züge nur einmal vor."
  rule.stairs-only-way-in.near-miss: >-
    Mit einer 7 auf Position 2 beginnt ihr einziger Ausgang eine Folge, in der jede Position nur einen Ausgang hat.

  rule.stairs-only-way-out.name: "Einziger Ausgang"
  rule.stairs-only-way-out.description: >-
    Die Route verlässt jede Position. Bleibt nur einer ihrer Züge, steht dieser fest. Sieh dir eine Position neu an,
    wenn einer ihrer Züge ausgeschlossen wird.
  rule.stairs-only-way-out.example: "Von der 1 kommt man aufwärts nicht vom Fleck, also geht die Route abwärts."
  rule.stairs-only-way-out.near-miss: >-
    Mit einer 4 auf Position 3 erreicht kein Zug Position 0. Es gibt keine Route, also steht kein Zug fest.

  rule.stairs-stays-put.name: "Auf der Stelle"
  rule.stairs-stays-put.description: >-
    Ein Zug, der endet, wo er beginnt, besucht nichts Neues und gehört nie zu einer Route, außer die Treppe hat nur
    eine Stufe. Suche Einsen und Zahlen, die einmal um die Treppe herumführen.
  rule.stairs-stays-put.example: >-
    Sechs Stufen abwärts führen einmal um diese Treppe herum. Auch aufwärts von einer 1 bleibt man auf der Stelle.
  rule.stairs-stays-put.near-miss: >-
    Mit einer 3 auf Position 5 führen beide Züge von dort zu Position 1, und jeder Zug führt woandershin.

  rule.stairs-trapped.name: "Gefangen"
  rule.stairs-trapped.description: >-
    Ein zu früh geschlossener Kreis oder ein Teil der Treppe, den kein Zug verlässt, zeigt, dass es keine Route gibt.
  rule.stairs-trapped.example: >-
    Jede Position hat einen Eingang und einen Ausgang, aber die Züge von den Positionen 0, 2 und 3 bleiben alle unter
    diesen dreien.
  rule.stairs-trapped.near-miss: "Mit einer 5 auf Position 2 kann die Route von dort zu Position 1 weitergehen."

  rule.stairs-visited-twice.name: "Zweimal besucht"
  rule.stairs-visited-twice.description: >-
    Eine Position, die zweimal erreicht oder zweimal verlassen wird, zeigt, dass die Züge keine Route bilden.
  rule.stairs-visited-twice.example: >-
    Unter einer Annahme bleibt zwei Positionen je ein Eingang, und beide kommen von Position 4.
  rule.stairs-visited-twice.near-miss: >-
    Hier muss nichts angenommen werden, und jeder feststehende Zug schließt seine Konkurrenten aus.

  rule.stairs-what-if.name: "Widerspruchsbeweis"
  rule.stairs-what-if.description: >-
    Greift keine direkte Regel, nimm an, dass ein Zug gemacht wird oder dass er nicht gemacht wird, und folge von dort
    den Regeln. Endet das in einem Widerspruch, gilt das Gegenteil.
  rule.stairs-what-if.example: "Nach drei Zügen hat keine weitere Position nur noch einen Eingang oder einen Ausgang."
  rule.stairs-what-if.near-miss: "Mit einer 2 auf Position 1 finden direkte Regeln die ganze Route."
