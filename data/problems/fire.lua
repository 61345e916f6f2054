return {
  title = _"Fire",
  number = 4179,
  statement = _[[A walker is in a burning maze. Each minute the walker moves to the open cell above, below, to
the left or to the right, and every fire spreads to all four of those. Nothing passes a wall. The walker cannot
enter a cell when or after the fire does, and is out after a move off the edge. How few minutes does that take?]],
  output = _"One line with that number of minutes, or `IMPOSSIBLE` if there is no way out.",
  hints = { _"The fire takes no notice of the walker. What could you work out before the walker moves at all?" },

  tiles = { tile { ".", _"open" }, tile { "#", _"wall" }, tile { "F", _"fire" } },
  pieces = { piece { _"walker", mark = "J" } },
  input = {
    line { rows("R", 1, 1000), columns("C", 1, 1000) },
    grid "packed",
  },
  samples = {
    sample([[7 8
             ###.####
             #F.....#
             #.####.#
             #...J..#
             #.##.#.#
             #....#..
             ########]], "6"),
    sample([[3 4
             ####
             #J..
             ##F#]], "IMPOSSIBLE"),
  },

  answer = function(board)
    local fire = board:search { name = _"fire", from = "fire", through = "open" }
    local walk = board:search { name = _"walker", from = board.walker, through = "open", before = fire }
    local minutes = walk:distance(EDGE)
    return minutes and minutes + 1 or "IMPOSSIBLE"
  end,

  -- Python takes an index of -1 for the last, and there the fire would shut the way out.
  kinds = { kind { "edges", function(_random, variant)
    return variant == 1 and "3 4\n####\nF#J.\n####" or "4 3\n#F#\n###\n#J#\n#.#"
  end, variants = 2 } },
}
