/** The map. */
export const mapProblems = {
  'map.large': 'the map is over the limit of {limit} × {limit} hexes',
  'map.empty': 'the map has no hexes',
  'map.crowded-cell': 'each word of this cell is read as a hex of its own; the name of a tile is one word',
  'map.empty-cell': 'an empty cell between tabs is read as a gap; write "-" to say so',
  'map.tabs': 'these tabs are read as a space; if they stand for an empty cell, write "-" in it',
  'map.line': '{cause} (line {line} of the map)',
  'map.odd-row':
    'row {row} is {length} wide, and the rest of the map is {usual} wide; if that is meant, fill the short rows with "-"',
  'map.island': 'gaps cut {hex} off from {main}, so nobody can walk between them',
  'map.run-together': 'the rows look like hexes with no spaces between them, but each row is read as one hex',
  'map.odd-mark':
    '{tile} is read as one hex, of a tile that can be walked on; a gap is "-", and spaces go between hexes',
  'map.stray-mark': '{tile} is read as the name of one tile, marks and all; spaces go between hexes',
  'map.look-alike': '{tile} is a tile of its own, apart from {other}: {letter}',
  'map.misspelt': '{tile} is a tile of its own, of one hex; did you mean {meant}?',
  'map.column-names': 'the column names in this row are read as hexes; if they are headings, remove them',
  'map.row-numbers': 'the numbers that start the rows are read as hexes; if they are headings, remove them',
  'map.indented-key':
    '{text} looks like a key, but it is indented under the map; start its line where "map" starts',
  'map.escape': '"\\n" does not end a row here; put each row on a line of its own',
  'map.half-quotes': '{text} has half a pair of quotes; the name of a tile is one word, and needs none',
  'map.ruled-line': 'this may be a ruled line or a row of gaps; remove it, or write a "-" for each gap',
  'map.comment': 'the rest of this line is read as a comment; start it with "#" to say so',
  'map.unclear':
    'the marks in this row can be read in more than one way; write a word for each hex, with spaces between',
  'map.folded.rest': 'the rest of the row above',
  'map.folded.own': 'a row of its own',
  'map.folded':
    'after "map: >" this line is read as {reading}; to be sure of the rows, write "map: |" and put each on one line',
  'map.no-spaces': 'put a space between hexes',
  'terrain.path': '{mark} (path)',
  'terrain.plains': '{mark} (plains)',
  'terrain.forest': '{mark} (forest)',
  'terrain.mountain': '{mark} (mountain)',
  'terrain.water': '{mark} (water)',
  'terrain.gap': '{mark} (a gap)',
  'map.terrain': '{word} is not a terrain; {hint}',
};
