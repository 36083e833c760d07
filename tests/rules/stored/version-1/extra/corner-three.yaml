version: 1
id: corner-three
name: 3 dans un coin
puzzle: hashi
level: 1
cost: 2
enabled: true
matcher: count
when: {clue: 3, borders: [2], neighbours: {min: 2, max: 2}, slack: 1, limited: 0}
role: main
in_chains: true
description: Un 3 dans un coin envoie un pont de chaque côté.
text: "{island:the} a {neighbours#} {neighbours?|voisin|voisins}: {moves*{@vers}}."
short: "{moves/{channel}} {moves+{channel}}."
example:
  puzzle: {grid: ["2.3", "...", "2.3"], loops: false}
  note: Le 3 a deux voisins.
near_miss:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  played: [[0, 0, 2, 0, 1]]
  note: Un 2 ne suffit pas.
