return {
  title = _"One Wall",
  number = 2206,
  seconds = 3,
  statement = _[[Walk from the top left corner of a map to its bottom right one. A move goes to the cell above,
below, to the left or to the right. Once on the way, you may break a wall and step into its cell. How many cells
are on a shortest walk, with both corners counted?]],
  output = _"One line with that number of cells, or `-1` if there is no such walk.",
  hints = { _"Two walkers stand on the same cell, and only one has broken a wall. Are they equally well off?" },

  tiles = { tile { "0", _"open" }, tile { "1", _"wall" } },
  pieces = {
    piece { _"start", corner = "top left", on = "open" },
    piece { _"goal", corner = "bottom right", on = "open" },
  },
  input = {
    line { rows("N", 1, 1000), columns("M", 1, 1000) },
    grid "packed",
  },
  samples = {
    sample([[5 7
             0100000
             0101110
             0001010
             1111011
             0000010]], "15"),
    sample([[2 3
             011
             110]], "-1"),
  },

  answer = function(board)
    local walk = board:search {
      from = board.start, states = 2, state = _"walls broken",
      step = function(tile, broken)
        if tile == "open" then return broken elseif broken == 0 then return 1 end
      end,
    }
    local moves = walk:distance(board.goal)
    return moves and moves + 1 or -1
  end,
}
