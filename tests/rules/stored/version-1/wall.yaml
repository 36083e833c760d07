version: 1
id: wall
level: 4
cost: 49
