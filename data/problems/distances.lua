return {
  title = _"Distances",
  number = 14940,
  seconds = 3,
  statement = _[[A map has open cells, walls and one goal. A move goes to the open cell above, below, to the
left or to the right. For every cell, find the fewest moves from there to the goal.]],
  output = _[[A line for each row, with each cell’s number of moves. A wall gets `0`, and an open cell that has
no way to the goal gets `-1`.]],
  hints = { _"A walk to the goal is a walk from the goal, taken backward." },

  tiles = { tile { 1, _"open" }, tile { 0, _"wall" } },
  pieces = { piece { _"goal", mark = 2 } },
  input = {
    line { rows("n", 2, 1000), columns("m", 2, 1000) },
    grid "spaced",
  },
  samples = {
    sample([[5 7
             1 1 1 1 0 1 1
             1 0 2 1 0 0 1
             1 0 1 1 1 0 0
             1 0 0 0 1 1 1
             1 1 1 0 1 1 1]], [[3 2 1 2 0 -1 -1
                                4 0 0 1 0 0 -1
                                5 0 1 2 3 0 0
                                6 0 0 0 4 5 6
                                7 8 9 0 5 6 7]]),
  },

  answer = function(board)
    return board:search { from = board.goal, through = "open" }:matrix { unreached = -1, wall = 0 }
  end,
}
