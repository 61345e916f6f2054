return {
  title = _"Colour Blind",
  number = 10026,
  statement = _[[Each cell of a square picture is red, green or blue. Cells that share a side and look alike
belong to the same region. Count the regions, once for someone who sees all three colours, and once for someone
to whom red and green look alike.]],
  output = _"One line with the two counts, in that order.",
  hints = { _"It is the same search twice. What must be cleared in between?" },

  tiles = { tile { "R", _"red" }, tile { "G", _"green" }, tile { "B", _"blue" } },
  input = {
    line { size("N", 1, 100) },
    grid "packed",
  },
  samples = {
    sample([[6
             RRGGBB
             RGGBBB
             BBGBRR
             BRRBGG
             BRGBBG
             BBGGBR]], "9 4"),
  },

  answer = function(board)
    local all = board:regions { name = _"three colours", of = function(colour) return colour end }
    local two = board:regions { name = _"red and green alike", of = function(colour)
      return colour == "green" and "red" or colour
    end }
    return line { all:count(), two:count() }
  end,
}
