return {
  title = _"Islands",
  number = 4963,
  statement = _[[A chart shows land and sea. One can walk between two cells of land that share a side or a
corner, and all the land that can be walked to is one island. How many islands are there?]],
  output = _"A line for each case, with the number of islands.",
  hints = { _"A cell has eight neighbours here." },

  tiles = { tile { 0, _"sea", look = "water" }, tile { 1, _"land" } },
  cases = until_zeros(),
  input = {
    line { columns("w", 1, 50), rows("h", 1, 50) },
    grid "spaced",
  },
  samples = {
    sample([[7 5
             1 1 0 0 0 1 0
             0 0 1 0 0 1 1
             0 0 0 0 0 0 0
             1 0 0 1 1 0 0
             1 0 0 0 1 0 1
             1 2
             0
             0
             0 0]], "5\n0"),
  },

  answer = function(board)
    return board:regions { of = "land", moves = { SIDES, DIAGONALS } }:count()
  end,
}
