std = "lua54"
ignore = { "21./_.*", "4../_" }

local words = {
  "_", "rows", "columns", "size", "number", "count", "place", "grid", "cells", "heights", "counted", "until_zeros",
  "sample", "line", "tile", "piece", "promise", "kind", "mistake", "SIDES", "DIAGONALS", "JUMPS", "EDGE",
}
files["**/problems/*.lua"] = { read_globals = words }
files["data/examples/*.lua"] = { read_globals = words }
files["data/engine/template.lua"] = { read_globals = words }
files["data/engine/library.lua"] = { globals = { "math", "string", "table" } }
