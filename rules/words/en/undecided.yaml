# What a hint says where the solver could not decide. None of these may claim more than is known.
version: 1
language: en
phrases:
  undecided.unchecked.lead: The position could not be checked.
  undecided.unchecked: The solver could not tell whether it can still be completed, so it may hold a mistake.
  # The budget ended the hunt, so a forced move may exist.
  undecided.no-move.lead: No forced move was found.
  undecided.no-move: The budget ran out while looking for one.
  undecided.mistake: This position cannot be completed, but the solver could not tell where the mistake lies.
  undecided.suspects.lead: "Suspects:"
  # `channels` is a list, such as "r1c1-r1c3 and r3c1-r3c3".
  undecided.suspects: "{channels}."
