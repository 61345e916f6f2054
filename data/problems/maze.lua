local function fewest_moves(board)
  return board:search { from = board.start, through = "open" }:distance(board.goal)
end

return {
  title = _"Maze",
  number = 2178,
  statement = _[[Walk through a maze from its top left corner to its bottom right one. A move goes to the
open cell above, below, to the left or to the right. How many cells are on a shortest walk, with both corners
counted?]],
  output = _"One line with that number of cells.",
  hints = { _"Which cells are one move from the start? Which are two moves away, and no fewer?" },

  tiles = { tile { "1", _"open" }, tile { "0", _"wall" } },
  pieces = {
    piece { _"start", corner = "top left", on = "open" },
    piece { _"goal", corner = "bottom right", on = "open" },
  },
  input = {
    line { rows("N", 2, 100), columns("M", 2, 100) },
    grid "packed",
  },
  promises = { promise { _"There is a walk between the corners.", fewest_moves } },
  samples = {
    sample([[5 7
             1110111
             0010101
             1111101
             1000011
             1111011]], "15"),
    sample([[2 2
             11
             01]], "3"),
  },

  answer = function(board)
    local moves = fewest_moves(board)
    return moves and moves + 1 or -1
  end,
}
