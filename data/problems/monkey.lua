return {
  title = _"Monkey",
  number = 1600,
  seconds = 3,
  statement = _[[A monkey goes from the top left corner of a field to its bottom right one. Its move goes to the
open cell above, below, to the left or to the right. At most K times it may instead jump as a chess knight does,
over any obstacle but never onto one. How few moves does it need, with the jumps counted?]],
  output = _"One line with that number of moves, or `-1` if it cannot get there.",
  hints = { _"Coming to a cell later, but with more jumps left, can still be the better way." },

  tiles = { tile { 0, _"open" }, tile { 1, _"obstacle", look = "rock" } },
  pieces = {
    piece { _"start", corner = "top left", on = "open" },
    piece { _"goal", corner = "bottom right", on = "open" },
  },
  input = {
    line { number("K", 0, 30, _"jumps allowed") },
    line { columns("W", 1, 200), rows("H", 1, 200) },
    grid "spaced",
  },
  samples = {
    sample([[2
             7 5
             0 0 1 0 0 0 0
             0 0 1 0 1 1 0
             0 0 1 0 0 1 1
             1 0 1 1 0 1 0
             0 0 1 0 0 1 0]], "6"),
    sample([[0
             3 1
             0 1 0]], "-1"),
  },

  answer = function(board)
    local walk = board:search {
      from = board.start, moves = { SIDES, JUMPS }, states = board.K + 1, state = _"jumps made",
      step = function(tile, jumps, move)
        if move.kind == "jump" then jumps = jumps + 1 end
        return tile == "open" and jumps <= board.K and jumps
      end,
    }
    return walk:distance(board.goal) or -1
  end,
}
