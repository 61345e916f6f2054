return {
  title = _"Fewest Walls",
  number = 1261,
  statement = _[[Walk from the top left corner of a maze to its bottom right one. A move goes to the cell above,
below, to the left or to the right, and a wall must be broken to step into its cell. The walk may be as long as
you like. How few walls must be broken?]],
  output = _"One line with that number of walls.",
  hints = { _"A move costs 0 or 1. Where in the queue does a cell belong that cost nothing to enter?" },

  tiles = { tile { "0", _"open" }, tile { "1", _"wall" } },
  pieces = {
    piece { _"start", corner = "top left", on = "open" },
    piece { _"goal", corner = "bottom right", on = "open" },
  },
  input = {
    line { columns("M", 1, 100), rows("N", 1, 100) },
    grid "packed",
  },
  samples = {
    sample([[7 5
             0110001
             0110101
             0010110
             1011111
             1001110]], "3"),
    sample([[1 1
             0]], "0"),
  },

  answer = function(board)
    local walk = board:search {
      from = board.start,
      step = function(tile) return true, tile == "wall" and 1 or 0 end,
    }
    return walk:distance(board.goal)
  end,
}
