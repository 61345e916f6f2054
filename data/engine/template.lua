-- A problem for Gridwalk. The file's name is its id: my-problem.lua. Try it with:
--   gridwalk-cli problems --test my-problem.lua
-- The manual's page "Problem files" lists all that can be said here.
return {
  title = "my-problem",
  statement = [[A walker wants to reach the goal. A move goes to the open cell
above, below, to the left or to the right. How few moves are needed?]],
  output = "One line with that number of moves, or `-1` if there is no way.",

  -- A tile is its symbol in the input, and its name. A blank board is all of the first.
  tiles = { tile { ".", "open" }, tile { "#", "wall" } },
  pieces = { piece { "walker", mark = "S" }, piece { "goal", mark = "G" } },
  input = {
    line { rows("N", 1, 100), columns("M", 2, 100) },
    grid "packed",
  },
  samples = {
    sample([[4 6
             S.#...
             ..#.#.
             ....#G
             .##...]], "9"),
  },

  answer = function(board)
    local walk = board:search { from = board.walker, through = "open", moves = SIDES }
    return walk:distance(board.goal) or -1
  end,
}
