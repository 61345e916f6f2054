return {
  title = _"Tomatoes",
  number = 7576,
  statement = _[[A crate is divided into cells, and each holds a ripe tomato, an unripe one, or nothing. Every
day, each unripe tomato that has a ripe one above, below, to the left or to the right ripens. How many days
pass until all are ripe?]],
  output = _"One line with the number of days. It is `0` if all are ripe at the start, and `-1` if some never will be.",
  hints = { _"All the ripe tomatoes work at once. What should the queue hold before the first day?" },

  tiles = { tile { 0, _"unripe" }, tile { 1, _"ripe" }, tile { -1, _"empty", look = "hole" } },
  input = {
    line { columns("M", 2, 1000), rows("N", 2, 1000) },
    grid "spaced",
  },
  promises = {
    promise { _"There is at least one tomato.", function(board) return board:count { "ripe", "unripe" } > 0 end },
  },
  samples = {
    sample([[7 5
             1 0 0 -1 0 0 0
             0 -1 0 -1 0 -1 0
             0 -1 0 0 0 -1 0
             0 0 -1 0 -1 0 0
             -1 0 0 0 0 0 1]], "7"),
    sample([[3 2
             1 -1 0
             0 0 -1]], "-1"),
    sample([[2 2
             1 1
             -1 1]], "0"),
  },

  answer = function(board)
    return board:search { from = "ripe", through = "unripe" }:cover "unripe" or -1
  end,
}
