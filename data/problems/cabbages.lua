return {
  title = _"Cabbages",
  number = 1012,
  statement = _[[Cabbages grow in some cells of a field. A worm guards its own cabbage, and can crawl to any
that is above, below, to the left or to the right of one that it has come to. How few worms guard them all?]],
  output = _"A line for each case, with that number of worms.",
  hints = { _"Go through the cells in order. What does it mean to find a cabbage that has no mark yet?" },

  counts_from = 0,
  column_first = true,
  tiles = { tile { ".", _"soil" }, tile { "c", _"cabbage", look = "plant" } },
  cases = counted "T",
  input = {
    line { columns("M", 1, 50), rows("N", 1, 50), count("K", 1, 2500, "cabbage") },
    cells "cabbage",
  },
  samples = {
    sample([[2
             7 5 9
             0 0
             1 0
             5 0
             1 1
             5 1
             6 1
             2 2
             3 4
             4 4
             1 2 1
             0 1]], "4\n1"),
  },

  answer = function(board)
    return board:regions { of = "cabbage" }:count()
  end,
}
