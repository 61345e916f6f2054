return {
  title = _"Estates",
  number = 2667,
  statement = _[[Houses stand on a square map. Two that share a side are in the same estate, but two that only
touch at a corner need not be. Count the estates, and the houses in each.]],
  output = _"A line with the number of estates. Then a line for each with its number of houses, the smallest first.",
  hints = { _"Count a house at the moment that you mark it, and it is counted once." },

  tiles = { tile { "0", _"empty" }, tile { "1", _"house" } },
  input = {
    line { size("N", 5, 25) },
    grid "packed",
  },
  samples = {
    sample([[6
             110011
             100001
             001101
             011000
             000011
             100011]], "5\n1\n3\n4\n4\n4"),
  },

  answer = function(board)
    local estates = board:regions { of = "house" }
    return estates:count(), estates:sizes()
  end,

  mistakes = {
    mistake { _"sizes that are sorted as text", _"As text, 10 comes before 2. Sort them as numbers.", function(board)
      local sizes = board:regions { of = "house" }:sizes()
      table.sort(sizes, function(a, b) return tostring(a) < tostring(b) end)
      return #sizes, sizes
    end },
  },
}
