-- The beam's state is the axis that it runs along. A move that changes the axis costs a mirror.
local UNFIRED, UPRIGHT, LEVEL = 0, 1, 2

local function mirrors(board, first_shot)
  local posts = board:places("post")
  local beam = board:search {
    from = posts[1], states = 3, state = "axis",
    step = function(tile, axis, move)
      if tile == "wall" then return end
      local onward = move[1] ~= 0 and UPRIGHT or LEVEL
      if axis == UNFIRED then return onward, first_shot end
      return onward, onward == axis and 0 or 1
    end,
  }
  return beam:distance(posts[2]) or -1
end

return {
  title = "Laser",
  statement = [[Two posts want to signal to each other with a laser. One fires it up, down, left or right. The beam
runs straight, and a wall or the edge of the map stops it. A mirror on an open cell turns it a quarter turn, to the
side that you choose. How few mirrors bring the beam to the other post?]],
  output = "One line with the number of mirrors, or `-1` if no number is enough.",

  tiles = { tile { ".", "open" }, tile { "*", "wall" }, tile { "C", "post", look = "house" } },
  input = { line { columns("W", 1, 100), rows("H", 1, 100) }, grid "packed" },
  promises = { promise { "There are exactly two posts.", function(board) return board:count("post") == 2 end } },
  samples = {
    sample([[7 5
             .......
             .*****.
             C..***.
             **..**.
             ***..C.]], "3"),
    sample("3 1\nC*C", "-1"),
  },
  hints = { "The shortest route need not have the fewest turns.", "It matters which way the beam enters a cell." },
  idea = "Search over pairs of a cell and an axis. Going straight is free and a turn costs 1, so use a deque.",

  answer = function(board) return mirrors(board, 0) end,
  mistakes = {
    mistake { "a count of straight runs", "The first run needs no mirror.", function(board)
      return mirrors(board, 1)
    end },
  },
}
