# Terms: channel and way Weg, way out Ausgang, room Platz, finished fertig, cut off isoliert, mark Markierung,
# marked in a picture hervorgehoben, what-if Widerspruchsbeweis, guessing Raten.
version: 1
language: de
# Feminine, as for "Brücke" and "Insel". A phrase that counts anything else spells out 0 and 1 itself.
numbers: [keine, eine, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
and: und
or: oder
more: weitere
phrases:
  language.name: Deutsch
