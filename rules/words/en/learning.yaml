# The course and the review on the playing page. As in play.yaml, numbers are digits, and buttons must be short.
version: 1
language: en
phrases:
  # The list of lessons.
  play.learn: Learn
  play.course.summary: >-
    {left?You have finished all {lessons} lessons. Each has more drills for you.|You have finished {finished} of
    {lessons} lessons. Each has an idea, an example, some drills and a whole puzzle.}
  play.course.lesson: "Lesson {number}: {title}"
  play.course.state.new: Not begun
  play.course.state.begun: Under way
  play.course.state.finished: Finished
  play.course.state.missed: Will come round again
  play.course.start: Start the course
  play.course.continue: Continue
  play.course.practise: Practise what I missed
  play.course.more: More drills

  # The titles of the boards.
  play.course.example: Example
  play.course.drill: Drill {number} of {drills}
  play.course.again: Once more
  play.course.extra: Extra drill
  play.course.puzzle: The lesson's puzzle

  # Buttons.
  play.course.example.show: Show the example
  play.course.idea: The idea
  play.course.drills: To the drills
  play.course.judge: Judge my mark
  play.course.retry: Try again
  play.course.next: Next
  play.course.another: Another drill
  play.course.lessons: Lessons

  # The tasks.
  play.course.task: Find one bridge or mark that is certain. What is on the board is right.
  play.course.puzzle.task: Solve the whole board. It needs this lesson, and nothing that comes later.
  play.course.puzzle.solved: You have finished this lesson.
  play.course.done.lead: Well done
  play.course.done: You have solved this drill.

  # What the engine makes of a move: a heading, and a sentence. `technique` is a name, such as "Dead end".
  play.course.by-lesson.lead: Right, by this lesson
  play.course.by-another.lead: Right, by another technique
  play.course.by-another: "It follows from this technique: {technique}. That counts too."
  play.course.unproven.lead: True, but not yet provable
  play.course.unproven: The solution agrees with your move, but no single step proves it yet. Look for one that you can be sure of.
  play.course.evident.lead: True, but nothing new
  play.course.evident: The bridges and numbers on the board show that already. Look for something that they do not show.
  play.course.wrong.lead: That is wrong
  play.course.given.lead: That was right as it was
  play.course.given: The bridges that a drill starts with stay on the board.
  # These come before the steps that give the reason.
  play.course.proof.step: Here is the reason.
  play.course.proof.step-and-count: This step sets a limit, and counting then gives your bridge.
  play.course.proof.opposite-fails: The opposite of your move would lead to something impossible.
  play.course.proof.move-fails: Your move would lead to something impossible.
  play.course.proof.none: The solution does not agree with it, though it takes a long search to show that.

  # The review of a game.
  play.review: Review
  play.review.hard.lead: The hardest steps
  play.review.hard: "{count?This puzzle takes only counting.|Choose it to see it on the board.|Choose one to see it on the board.}"
  play.review.hints.lead: Your hints
  play.review.hints: "You took {count?no hint|one hint|{count} hints}."
  play.review.step: Step {number}
  play.review.hint: Hint {number}
  play.review.lesson: Lesson {number}
  play.review.back: Back to the review
