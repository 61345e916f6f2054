return {
  title = _"Paintings",
  number = 1926,
  statement = _[[Some cells of a canvas are painted. Painted cells that share a side belong to the same picture,
and a picture’s area is its number of cells. Count the pictures, and find the largest area.]],
  output = _"A line with the number of pictures, and a line with the largest area, which is `0` if there is none.",
  hints = { _"One picture can cover 250,000 cells. How deep would a recursion go?" },

  tiles = { tile { 0, _"empty" }, tile { 1, _"paint" } },
  input = {
    line { rows("n", 1, 500), columns("m", 1, 500) },
    grid "spaced",
  },
  samples = {
    sample([[5 7
             1 1 0 0 1 0 1
             0 1 0 1 1 0 0
             0 0 0 1 1 1 0
             1 0 1 0 0 1 0
             1 0 0 0 0 0 1]], "6\n7"),
    sample([[1 2
             0 0]], "0\n0"),
  },

  answer = function(board)
    local pictures = board:regions { of = "paint" }
    return pictures:count(), pictures:largest()
  end,
}
