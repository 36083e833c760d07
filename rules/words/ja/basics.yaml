# Terms: channel and way 道, room 空き, finished 完成, cut off 孤立, mark 印, technique 手筋, step ステップ,
# what-if 仮置き, guessing 当て推量. Keep each phrase on one line, as folded YAML adds spaces.
version: 1
language: ja
numbers: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]
and: と
or: か
more: 件（省略）
phrases:
  language.name: 日本語
