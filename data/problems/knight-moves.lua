return {
  title = _"Knight’s Moves",
  number = 7562,
  statement = _[[A knight stands on a square chessboard. Its move goes two squares along a row or a column, and
then one to the side. It may not leave the board. How few moves take it to the goal?]],
  output = _"A line for each case, with that number of moves.",
  hints = { _"What must be cleared between one case and the next?" },

  counts_from = 0,
  pieces = { piece { _"knight" }, piece { _"goal" } },
  cases = counted "T",
  input = {
    line { size("l", 4, 300) },
    line { place "knight" },
    line { place "goal" },
  },
  samples = {
    sample([[3
             8
             0 0
             7 7
             4
             0 0
             0 3
             5
             2 2
             2 2]], "6\n5\n0"),
  },

  answer = function(board)
    return board:search { from = board.knight, moves = JUMPS }:distance(board.goal) or -1
  end,
}
