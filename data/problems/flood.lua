local function most_dry_areas(board, lowest_level)
  local best
  for level = lowest_level, 100 do
    if not best or board:count(level) > 0 then
      local dry = board:regions { name = _"water level", value = level, floods = true, of = function(height)
        return height > level
      end }
      if not best or dry:count() > best:count() then best = dry end
    end
  end
  return best:show():count()
end

return {
  title = _"Flood",
  number = 2468,
  statement = _[[Each cell of a square district has a height. When the water rises to some level, every cell of
that height or less is under it. Dry cells that share a side belong to the same dry area. What is the most dry
areas that there can be? It may not rain at all.]],
  output = _"One line with that number of areas.",
  hints = { _"Try every level. Which is the lowest that is worth trying?" },

  tiles = heights(1, 100),
  input = {
    line { size("N", 2, 100) },
    grid "spaced",
  },
  samples = {
    sample([[6
             70 60 20 50 80 90
             60 30 20 30 60 70
             20 20 10 20 30 20
             50 30 20 60 40 60
             80 70 30 40 20 90
             90 60 20 70 30 80]], "6"),
    sample([[2
             1 1
             1 1]], "1"),
  },

  answer = function(board) return most_dry_areas(board, 0) end,

  -- The peaks are not in the row that starts highest, which is the only one that max(max(rows)) looks at.
  kinds = { kind { "peaks", function() return "3\n2 2 1\n1 9 8\n1 1 9" end, variants = 1 } },
  mistakes = {
    mistake { _"a flood that is never absent", _"With no rain the whole district is one dry area. Start at level 0.",
              function(board) return most_dry_areas(board, 1) end },
  },
}
