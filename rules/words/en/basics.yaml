# The small words that every phrase may need. docs/languages.md describes these files.
version: 1
language: en
numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
and: and
or: or
more: more
phrases:
  language.name: English
