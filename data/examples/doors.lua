return {
  title = "Doors",
  statement = [[Walk to the goal in the fewest moves, each to one of the four sides. A door lets you through only
once you have stepped on a key.]],
  output = "One line with the number of moves, or `-1` if there is no way.",

  tiles = {
    tile { ".", "open" }, tile { "#", "wall" },
    tile { "k", "key", look = "paint" }, tile { "D", "door", look = "house" },
  },
  pieces = { piece { "walker", mark = "S" }, piece { "goal", mark = "G" } },
  input = {
    line { rows("N", 1, 50), columns("M", 2, 50) },
    grid "packed",
  },
  samples = {
    sample([[3 5
             k.SDG
             ##.#.
             ...#.]], "6"),
  },

  answer = function(board)
    local walk = board:search {
      from = board.walker, states = 2, state = "keys",
      step = function(tile, keys)
        if tile == "key" then return 1 end
        if tile == "open" or tile == "door" and keys == 1 then return keys end
      end,
    }
    return walk:distance(board.goal) or -1
  end,
}
