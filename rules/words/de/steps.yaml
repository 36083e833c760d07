version: 1
language: de
phrases:
  # An island or a group starts with "die", so every phrase needs it in the nominative or the accusative.
  step.place: " ({at})"
  step.island: "die {number} in {at}"
  step.island-without-clue: "die Insel in {at}"
  step.up: "nach oben"
  step.left: "nach links"
  step.right: "nach rechts"
  step.down: "nach unten"
  step.upwards: "nach oben"
  step.leftwards: "nach links"
  step.rightwards: "nach rechts"
  step.downwards: "nach unten"
  step.group: "die {size#} Inseln der Gruppe um {anchor}"
  step.marked-group: "die {size#} hervorgehobenen Inseln um {anchor}"
  # The subject and the direction of the verb "bauen".
  step.way: "{island} {direction}"
  step.towards: "in Richtung {island}"
  step.room: "{room#} {direction}"
  step.room-marked: "{room#} {direction} (mehr wurde zuvor ausgeschlossen)"
  step.blocked: "für {island} {directions>1?den Weg|die Wege} {directions}"
  step.many-ways: "mindestens {count#} {further?|weitere }Wege"
  step.room-from: "{room#} {room>1?Brücke|Brücken} von {island} {direction}"
  step.sum: "{terms>1?{total#}|{@step.terms}={total}}"
  step.terms: "{terms~{it}}"

  step.exactly: "{more#} {more?Brücken|Brücke|Brücken}"
  step.exactly-one-more: "eine {had?|zweite|dritte|vierte} Brücke"
  step.exactly-more: "{more#} weitere Brücken"
  step.at-least: "mindestens {more#} {had?|weitere }{more?Brücken|Brücke|Brücken}"
  step.at-most: "höchstens {more#} {had?|weitere }{more?Brücken|Brücke|Brücken}"
  step.none: "keine {had?|weitere }Brücke"
  step.send: "{amount} {direction}"
  step.send-each: "je {amount} {directions}"
  step.then-exactly: "{more#}{had?| weitere} {direction}"
  step.then-at-least: "mindestens {more#}{had?| weitere} {direction}"
  step.then-at-most: "{more?keine|höchstens {more#}}{had?| weitere} {direction}"

  step.move: "{island} baut {sends}."
  step.count.only-way: "Die Insel braucht {placed?|noch }{needs#} und hat keinen anderen offenen Weg."
  step.count.just-enough: "Die Insel braucht {placed?|noch }{needs#} und hat für genau so viele Platz."
  step.count.the-rest: "Die Insel braucht {placed?|noch }{needs#} und kann sonst nur {others} bauen."
  step.count.no-way-spared: >-
    Die Insel braucht {placed?|noch }{needs#}. Ließe sie einen dieser Wege aus, hätte sie nur Platz für {rest#}.
  step.count.little-spared: >-
    Die Insel braucht {placed?|noch }{needs#} und hat Platz für {room#}: {rooms}. Davon kann sie also nur {spare#}
    weglassen.
  step.way-out: "Nur auf diesem Weg erreicht sie die anderen Inseln."
  step.group-way-out: "Nur auf diesem Weg erreichen die {size#} Inseln auf dieser Seite den Rest des Spielfelds."
  step.dead-ends: >-
    {subject} {several?muss|müssen} mit dem Rest verbunden werden. Ohne den Weg von {island} {direction}
    {several?erreicht|erreichen} sie nur {dead}.
  step.dead-end: "Das ist eine Sackgasse: Mit einer neuen Brücke wäre {dead} fertig, und es ginge nicht weiter."
  step.dead-end-each: "Das sind Sackgassen: Mit je einer neuen Brücke wären {dead} fertig, und es ginge nicht weiter."
  step.dead-end-behind: "Keine Insel, die schon an {dead/{it}} angeschlossen ist, kann noch eine Brücke aufnehmen."
  step.dead-ends-move: "Also muss {island} {direction} bauen."
  step.parity: "{islands} brauchen zusammen noch {sum} Brückenenden, eine {odd?gerade|ungerade} Anzahl."
  step.parity-alone: "{islands} braucht noch {sum}, also eine {odd?gerade|ungerade} Anzahl."
  step.parity-wide: >-
    Die {size#} unfertigen Inseln um {anchor} brauchen zusammen noch {total} Brückenenden, eine {odd?gerade|ungerade}
    Anzahl.
  step.parity-inside: "Jede neue Brücke zwischen zwei von ihnen liefert zwei Enden, jede Brücke nach außen nur eines."
  step.parity-exit: >-
    Nach außen geht es nur, wenn {way} baut. Dort muss also eine {odd?gerade|ungerade} Anzahl Brücken hinzukommen.
    {odd?{@step.parity-even}|{@step.parity-odd}}
  step.parity-even: "Weil nur noch {room#} {room>1?passt|passen}, {room>1?kommt keine|kommen weniger} hinzu."
  step.parity-odd: >-
    Weil {room>2?höchstens |}noch {room#} {room>1?passt|passen}, kommt {room>2?genau|mindestens} eine hinzu.
  step.parity-closed: "Für eine neue Brücke nach außen ist kein Platz, also geht die ungerade Anzahl nicht auf."
  step.pattern: "{islands} bilden das Muster dieser Regel."
  step.seal: >-
    Mit {more?keiner|einer|{more#}} {had?|weiteren }{more>1?Brücke|Brücken} dort wären beide Inseln fertig, und eine
    Gruppe aus {size#} Inseln wäre isoliert.
  step.seal-pair: >-
    Mit {more?keiner|einer|{more#}} {had?|weiteren }{more>1?Brücke|Brücken} dort wären beide Inseln fertig und vom
    Rest isoliert.
  step.no-loop: "Eine Brücke dort würde einen Kreis schließen."

  step.brief.only-way: "{island} baut {sends}, denn kein anderer Weg ist offen."
  step.brief.just-enough: "{island} baut {sends} und nutzt so ihren ganzen Platz."
  step.brief.count: "{island} baut {sends}, denn sie braucht {needs#} von {room#} möglichen."
  step.brief.seal: "{island} baut {sends}, sonst wären {size#} Inseln isoliert."
  step.brief.way-out: "{island} baut {sends}, denn dieser Teil des Spielfelds hat keinen anderen Ausgang."
  step.brief.no-loop: "{island} baut {sends}, sonst entstünde ein Kreis."

  step.finished: "{islands} {islands?|ist|sind} fertig."
  step.needs: "{island} braucht nur {placed?|noch }{needs#} {needs?|Brücke|Brücken}."
  step.crosses: "Eine Brücke versperrt jetzt {ways}."
  step.short: "{island} braucht {placed?|noch }{needs#} {needs?|Brücke|Brücken}, kann aber nur {rooms} bauen."
  step.stuck: "{island} braucht {placed?|noch }{needs#} {needs?|Brücke|Brücken}, hat aber keinen offenen Weg."
  step.excess: "{island} hat {has#} {has?|Brücke|Brücken}, und das ist zu viel."
  step.clash: "Die Brücken, die {ways} bauen, kreuzen sich. Das ist nicht erlaubt."
  step.cut-off: "{subject} {several?ist|sind} von den anderen Inseln isoliert."
  step.loop: "Die Brücke, die {way} baut, schließt einen Kreis. Das ist in diesem Rätsel verboten."
  step.odd-total: >-
    Die Zahlen ergeben zusammen {total}, eine ungerade Summe. Jede Brücke hat zwei Enden, also muss die Summe gerade
    sein.
  step.takers: "{takers} {takers?|braucht|brauchen zusammen} noch {sum} {needed?Brücken|Brücke|Brücken}."
  step.givers: "{givers} {givers>1?kann|können} {several?ihr|ihnen} nur {sum} geben."
  step.inlets: "{givers?Platz ist|Darüber hinaus ist} nur {givers?|Platz }für {inlets}."
  step.inlets-in-short: "Auf ihren übrigen Wegen {takers>1?hätte|hätten} {takers} insgesamt Platz für {carried#}."
  step.no-inlets: "Für {takers} ist kein {givers?|anderer }Weg offen."
  step.takers-wide: "Die {size#} hervorgehobenen Inseln, darunter {anchor}, brauchen zusammen noch {needed} Brücken."
  step.givers-wide: "Ihre Nachbarn können nur {offered} abgeben{carried?|, und ihre anderen Wege haben Platz für {carried}}."
  step.too-few: >-
    {available?Das ergibt keine einzige Brücke|Das ist nur eine Brücke|Das sind insgesamt nur {available#} Brücken},
    also zu wenig.

  step.suppose: "Angenommen, {island} würde {sends} bauen."
  step.suppose-within: "Zur Begründung: Angenommen, {island} würde {sends} bauen."
  step.suppose-not: "Angenommen, das stimmt nicht."
  step.choice: "{island} hat nur {cases#} Möglichkeiten."
  step.case: "Möglichkeit {number}: {island} baut {sends}."
  step.either-way: "In jedem Fall bekommt {island} diese Brücke."
  step.other-end: "Die Brücke von {sender} {direction} erreicht {island}."

  step.if.choice: >-
    Dann bräuchte {island} {placed?|noch }{needs#} {needs>1?Brücke|Brücken} und hätte dafür nur {cases#}
    Möglichkeiten.
  step.if.cases: "Jede davon würde {failures/{it}}."
  step.if.case-short: "für {island} zu wenig Platz lassen"
  step.if.case-cut-off: "eine Gruppe um {anchor} isolieren"
  step.if.case-loop: "einen Kreis schließen"
  step.if.move: "Dann würde {island} {sends} bauen."
  step.if.move-one: "Dann müsste {island} eine Brücke {direction} bauen."
  step.if.only-way: "Dann müsste {island} mangels anderer Wege {sends} bauen."
  step.if.last-way: "Da {closed} kein Platz mehr wäre, müsste {island} {sends} bauen."
  step.if.just-enough: >-
    Dann bräuchte {island} {placed?|noch }{needs#} {needs>1?Brücke|Brücken}, also ihren ganzen Platz: {rooms}.
  step.if.just-enough-left: >-
    Da {closed} kein Platz mehr wäre, hätte {island} gerade noch Platz für die {needs#} fehlenden Brücken und müsste
    {rooms} bauen.
  step.if.the-rest: >-
    Dann bräuchte {island} {placed?|noch }{needs#} {needs>1?Brücke|Brücken}, könnte ohne den Weg {direction} aber nur
    {others} bauen. Sie müsste {sends} bauen.
  step.if.count: >-
    Dann bräuchte {island} {placed?|noch }{needs#} dieser {room#} möglichen Brücken: {rooms}. Sie müsste {sends}
    bauen.
  step.if.must-send: "Dann müsste {island} {sends} bauen."
  step.if.only-way-in-short: "Dann hätte {island} nur noch einen Weg und müsste {sends} bauen."
  step.if.the-rest-in-short: >-
    Dann müsste {island} {sends} bauen, denn sie bräuchte {placed?|noch }{needs#} und könnte sonst nur {others} bauen.
  step.if.count-in-short: "Dann bräuchte {island} {needs#} von {room#} möglichen, also {sends}."
  step.if.all-room: "Dann bräuchte {island} ihren ganzen Platz: {rooms}."
  step.if.finishes: "Damit {islands>1?wäre|wären} {islands} fertig."
  step.if.needs: "{island} bräuchte nur noch {needs#} {needs>1?Brücke|Brücken}."
  step.if.crosses: "Das würde {ways} versperren."
  step.if.new-bridge-crosses: "Die {bridges>1?neue Brücke würde|neuen Brücken würden} {ways} versperren."
  step.if.bridge-crosses: >-
    Die {bridges>1?Brücke|Brücken} von {island} {directions} {bridges>1?würde|würden} {ways} versperren.
  step.if.short: "Dann bräuchte {island} {placed?|noch }{needs#} Brücken, könnte aber nur {rooms} bauen."
  step.if.stuck: "Dann bräuchte {island} noch {needs#} {needs>1?Brücke|Brücken}, hätte aber keinen offenen Weg."
  step.if.no-way-left: >-
    Da {closed} kein Platz mehr wäre, hätte {island} keinen offenen Weg, bräuchte aber noch {needs#}
    {needs>1?Brücke|Brücken}.
  step.if.little-left: >-
    Da {closed} kein Platz mehr wäre, könnte {island} nur {rooms} bauen, bräuchte aber {placed?|noch }{needs#} Brücken.
  step.if.excess: "Dann hätte {island} {has#} {has?|Brücke|Brücken}, und das wäre zu viel."
  step.if.clash: "Dann würden sich die Brücken kreuzen, die {ways} bauen müssten."
  step.if.cut-off: "Dann {several?wäre|wären} {subject} von den anderen Inseln isoliert."
  step.if.shut-in: "Dann hätten {subject} keinen Ausgang mehr und wären isoliert."
  step.if.dead-ends: "Dann {dead>1?wäre|wären} für {subject} nur noch {dead} erreichbar."
  step.if.dead-end-cut-off: "Das würde also {subject} vom Rest isolieren."
  step.if.way-out: >-
    Dann hätten {subject} nur noch einen Ausgang. Damit sie nicht isoliert werden, müsste {island} eine Brücke
    {direction} bauen.
  step.if.lone-way-out: "Dann ließe sich {island} nur durch eine Brücke {direction} anschließen."
  step.if.loop: "Die Brücke, die {way} bauen müsste, würde einen Kreis schließen."
  step.if.parity: "Dann bräuchten {islands} zusammen noch {sum} Brückenenden, eine {odd?gerade|ungerade} Anzahl."
  step.if.parity-alone: "Dann bräuchte {islands} noch {sum}, also eine {odd?gerade|ungerade} Anzahl."
  step.if.parity-wide: >-
    Dann bräuchten die {size#} unfertigen Inseln um {anchor} zusammen noch {total} Brückenenden, eine
    {odd?gerade|ungerade} Anzahl.
  step.if.parity-closed: "Für eine neue Brücke nach außen wäre kein Platz, also ginge die ungerade Anzahl nicht auf."
  step.if.takers: >-
    Dann {takers>1?bräuchte|bräuchten} {takers} {takers>1?|zusammen }noch {sum} {needed?Brücken|Brücke|Brücken}.
  step.if.givers: "{givers} {givers>1?könnte|könnten} {several?ihr|ihnen} nur {sum} geben."
  step.if.spent: "{islands} {islands>1?wäre|wären} fertig und {islands>1?hätte|hätten} nichts abzugeben."
  step.if.inlets: "{givers?Platz wäre|Darüber hinaus wäre} nur {givers?|Platz }für {inlets}."
  step.if.no-inlets: "Für {takers} wäre kein {givers?|anderer }Weg offen."
  step.if.takers-wide: >-
    Dann bräuchten die {size#} hervorgehobenen Inseln, darunter {anchor}, zusammen noch {needed} Brücken.
  step.if.givers-wide: >-
    Ihre Nachbarn könnten nur {offered} abgeben{carried?|, und ihre anderen Wege hätten Platz für {carried}}.
  step.if.too-few: >-
    {available?Das ergäbe keine einzige Brücke|Das wäre nur eine Brücke|Das wären insgesamt nur {available#} Brücken},
    also zu wenig.
  step.if.nothing-spared: >-
    {available>1?Das wäre genau die eine nötige Brücke|Das wären genau die nötigen {available#} Brücken}, also hätten
    diese Nachbarn keine für andere übrig.

  step.shape.boxed-in: "{name}: eine eingesperrte {number?Insel|1|Insel}"
  step.shape.crossed-exits: "{name}: versperrte Ausgänge"
  step.shape.bottleneck: "{name}: ein Engpass"
  step.shape.odd-pocket: "{name}: ein ungerades Gebiet"
  step.name.played: "Gespielt"
  step.name.marked: "Markiert"
  step.name.suppose: "Annahme"
  step.name.guess: "Geraten"
  step.played: "Auf {channel} {count>1?liegt|liegen} schon {count#} {count>1?Brücke|Brücken}."
  step.marked: "{channel} hat laut Markierung {count?keine Brücke|höchstens eine Brücke|höchstens {count#} Brücken}."
  step.guess.search: >-
    Dieser Zug ist geraten: Mit Logik geht es hier nicht weiter, also wählt die Suche eine Möglichkeit.
  step.guess.ambiguity: >-
    Hier muss man wählen: Das Rätsel hat mehr als eine Lösung, und zwei davon unterscheiden sich an dieser Stelle.
  step.guess.further: "Auch hier muss man wählen, denn kein weiterer Zug ist erzwungen."

  step.stairs.stride: "{move} ({by} {up?abwärts|aufwärts})"
  step.stairs.made: "Die Route nimmt {strides}."
  step.stairs.ruled-out: "{moves} {moves?|ist|sind} ausgeschlossen."
  step.stairs.suppose: "Angenommen, die Route nähme {made?nicht |}{moves}."
  step.stairs.if.made: "Dann nähme die Route {strides}."
  step.stairs.if.ruled-out: "Dann {moves>1?wäre|wären} {moves} ausgeschlossen."
  step.stairs.only-way: "Kein anderer Zug kann Position {position} {entering?verlassen|erreichen}."
  step.stairs.only-once: "Die Route {entering?verlässt|erreicht} Position {position} nur einmal."
  step.stairs.no-way: "Es bleibt kein Zug, der Position {position} {entering?verlässt|erreicht}."
  step.stairs.twice: "Die Route würde Position {position} mehr als einmal {entering?verlassen|erreichen}."
  step.stairs.part: "{size?einen langen Abschnitt der Treppe|Position {positions}|die Positionen {positions}}"
  step.stairs.stays-put: "Der Zug würde dort enden, wo er beginnt."
  step.stairs.path: "Der Zug würde einen Kreis nur durch {part} schließen und den Rest auslassen."
  step.stairs.loop: "Die Züge schließen einen Kreis nur durch {part} und lassen den Rest aus."
  step.stairs.trap: "Es bleibt kein Zug, der {part} verlässt und zum Rest führt."
  step.stairs.one-way-in: "Kein anderer Zug erreicht {part} vom Rest aus."
  step.stairs.one-way-out: "Kein anderer Zug verlässt {part} und führt zum Rest."
  step.stairs.brief.only-way: "Der einzige Zug {entering?von|zu} Position {position} ist {strides}."
  step.stairs.brief.path: "{moves} ist ausgeschlossen, denn der Zug würde zu früh einen Kreis schließen."
