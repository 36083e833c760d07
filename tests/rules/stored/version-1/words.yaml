version: 1
numbers: [aucun, un, deux, trois, quatre]
and: et
or: ou
more: autres
phrases:
  the: "le {number} en {at}"
  vers: "{count#} {count>1?pont|ponts} vers {neighbour}"
