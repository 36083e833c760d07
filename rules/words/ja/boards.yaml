version: 1
language: ja
phrases:
  board.marks: "印"
  board.variant: "変則ルール"
  board.most-bridges: "橋は{count}本まで"
  board.no-loops: "輪は禁止"
  board.need-not-connect: "ひとつながりでなくてよい"
  board.needs: "残り本数"
  board.needs-before: "この手の前の残り本数"
  board.move: "手"
  board.key.group: "かっこはグループを表します。"
  board.key.closed: "×は使えない道を表します。"
  board.key.limit: "≤はその道にかけられる橋の上限です。"
  board.position: "位置"
  board.number: "数字"
  board.up: "上り先"
  board.down: "下り先"
