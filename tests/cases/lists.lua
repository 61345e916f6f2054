-- Terrain that is given as lists of cells, on a square board.
return {
  title = "Lists",
  statement = "Count the pools.",
  output = "A line for each case.",

  counts_from = 0,
  tiles = { tile { ".", "dry" }, tile { "w", "deep water" }, tile { "r", "바위" } },
  pieces = { piece { "frog", on = "dry" } },
  cases = counted("T", 1, 5),
  input = {
    line { count("A", 0, 20, "바위"), number("l", 0, 9), size("L", 3, 12) },
    cells "바위",
    line { place "frog", count("B", 1, 144, "deep water") },
    cells "deep water",
  },
  samples = {
    sample([[1
             1 7 3
             0 2
             1 0 2
             0 0
             2 1]], "2"),
  },

  answer = function(board) return board:regions { of = "deep water" }:count() end,
}
