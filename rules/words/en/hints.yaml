# What a hint says around its steps. A phrase that ends in .lead stands out, before the one without.
version: 1
language: en
phrases:
  hint.forced.lead: Logic forces a move.
  hint.mistake.lead: There is a mistake.
  hint.mistake: This position cannot be completed.
  hint.choice.lead: It takes a choice.
  hint.choice: Logic forces nothing here.
  hint.solved.lead: Solved.
  hint.solved: Nothing is left to do.
  hint.unsolvable.lead: The puzzle is unsolvable.
  hint.unsolvable: The fault is in its clues.
  hint.unsolvable-from-the-start: "The fault is in its clues: even the empty board fails."
  hint.unknown.lead: No hint was found.
  hint.unknown: The budget ran out, or logic stalled and search was off.
  hint.look: "Look around {islands}."
  hint.technique.lead: "Technique:"
  hint.technique: "{name}."
  hint.no-technique: No technique is behind this hint.

  # One of the two leads, and then one of the sentences. {count} is what the channel holds afterwards.
  hint.move.lead: "Move:"
  hint.possible-move.lead: "A move that works:"
  hint.put: "put {count?|a bridge|{count#} bridges} on {channel}."
  hint.put-second: "put a second bridge on {channel}."
  hint.put-more: "bring {channel} up to {count#} bridges."

  # {wrong} is a list of the five phrases at the end of this group.
  hint.take-off.lead: "Take off {wrong}."
  hint.take-off: The rest can then be completed.
  hint.the-bridge: "the bridge on {channel}"
  hint.both-bridges: "both bridges on {channel}"
  hint.one-of-two: "one of the two bridges on {channel}"
  hint.some-bridges: "{count#} {count>1?bridge|bridges} from {channel}"
  hint.the-mark: "the mark on {channel}"

  # The heading of a mistake, and its reason where no steps give one.
  hint.wrong-mark: "The mark on {channel} is wrong"
  hint.wrong-bridge: "The bridge on {channel} is wrong"
  hint.wrong-count: "{channel} cannot hold {count#} bridges"
  hint.over-the-most: "Two islands share at most {count#} {count>1?bridge|bridges}."
  hint.over-the-mark: "It has {count#} {count>1?bridge|bridges}, and a mark that allows fewer."
  hint.no-short-reason: No solution agrees with it, though no short argument shows that.
