version: 1
language: ja
phrases:
  undecided.unchecked.lead: "この局面は確認できませんでした。"
  undecided.unchecked: "ここから完成できるかどうか判定できなかったので、間違いがあるかもしれません。"
  undecided.no-move.lead: "確定する手は見つかりませんでした。"
  undecided.no-move: "探している途中で、計算量が上限に達しました。"
  undecided.mistake: "この局面からは完成できませんが、間違いの場所は特定できませんでした。"
  undecided.suspects.lead: "疑わしい道："
  undecided.suspects: "{channels}。"
