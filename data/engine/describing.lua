-- The words in which a problem file describes itself, and the checking of what it says.
-- A word only notes its line and its arguments. Nothing is trusted until the file has returned.
local engine = ...
local _ = engine.translate

local MOST_TILES, MOST_PIECES, MOST_NUMBERS, MOST_KINDS, MOST_MISTAKES = 200, 3, 3, 4, 10
local LARGEST_SIDE, MOST_CASES, LARGEST_NUMBER = 2000, 10000, 1000000000

local function set_of(list)
  local set = {}
  for index, name in ipairs(list) do set[name] = index - 1 end
  return set
end

local LOOKS = set_of(engine.looks)
local CORNERS = set_of { "top left", "top right", "bottom left", "bottom right" }
local KEYS = {
  "title", "number", "seconds", "statement", "output", "hints", "idea", "tiles", "pieces", "cases", "input",
  "counts_from", "column_first", "samples", "answer", "promises", "sweep", "kinds", "mistakes",
}

for _index, word in ipairs { "rows", "columns", "size", "number", "count", "place", "grid", "cells", "heights",
                             "counted", "until_zeros", "sample" } do
  engine.globals[word] = function(...)
    if type((...)) == "table" then error(_("write this with round brackets: %s(…)"):format(word), 0) end
    return { word = word, at = engine.line(), ... }
  end
end
for _index, word in ipairs { "line", "tile", "piece", "promise", "kind", "mistake" } do
  engine.globals[word] = function(parts)
    if type(parts) ~= "table" then error(_("write this with braces: %s { … }"):format(word), 0) end
    parts.word, parts.at = word, engine.line()
    return parts
  end
end

local line_of_return = 1

local function expect(holds, item, message, ...)
  if holds then return holds end
  local line = type(item) == "table" and math.tointeger(item.at) or line_of_return
  error(("file:%d: "):format(line) .. message:format(...), 0)
end

local function text(value, item, what)
  return expect(type(value) == "string" and value:find("%S") and value, item, _"%s must be some text", what)
end

local function whole(value, low, high, item, what)
  return expect(math.type(value) == "integer" and value >= low and value <= high and value, item,
                _"%s must be a whole number in %d..%d", what, low, high)
end

local function callback(value, item, what)
  return expect(type(value) == "function" and value, item, _"%s must be a function", what)
end

-- The items of a list that only these words may make.
local function each(list, what, most, ...)
  local words = set_of { ... }
  list = list or {}
  expect(type(list) == "table" and #list <= most, list, _"%s must be a list of at most %d", what, most)
  local count = 0
  for key, item in pairs(list) do
    if key ~= "word" and key ~= "at" then
      count = count + 1
      expect(math.type(key) == "integer" and type(item) == "table" and words[item.word],
             type(item) == "table" and item.at and item or list,
             _"%s must be a plain list, whose items are made by: %s", what, table.concat({ ... }, ", "))
    end
  end
  expect(count == #list, list, _"%s must be a list of at most %d", what, most)
  return ipairs(list)
end

local function only_keys(item, ...)
  local known = set_of { "word", "at", ... }
  for key in pairs(item) do
    expect(math.type(key) or known[key], item, _"“%s” has no “%s”, only: %s", item.word or "return", key,
           table.concat({ ... }, ", "))
  end
end

local function claim(taken, name, item)
  expect(not taken[name], item, _"“%s” is used twice", name)
  taken[name] = true
  return name
end

-- Starters and files have these as names too.
local function identifier(problem, name, item)
  expect(type(name) == "string" and #name <= 24 and name:find("^[%a\x80-\xFF][%w_\x80-\xFF]*$"), item,
         _"a name must be one short word that starts with a letter")
  return claim(problem.names, name, item)
end

local function symbol(problem, value, item)
  value = math.type(value) == "integer" and tostring(value) or value
  local is_character = type(value) == "string" and #value == 1 and value:find("[%w!#$%%&*+./:<=?@\\^_~-]")
  local is_number = type(value) == "string" and #value <= 9 and tostring(math.tointeger(tonumber(value))) == value
  problem.has_words = problem.has_words or not is_number
  problem.has_long_symbols = problem.has_long_symbols or not is_character
  expect((is_character or is_number) and not (problem.has_words and problem.has_long_symbols), item,
         _"the symbols must all be whole numbers, or all single characters that are no brackets, commas or quotes")
  return claim(problem.symbols, value, item)
end

local function look(item, name, usual)
  expect(item.look == nil or LOOKS[item.look], item, _"a look must be one of: %s", table.concat(engine.looks, ", "))
  return LOOKS[item.look or name] or LOOKS[usual]
end

function engine.no_such_tile(problem, name)
  local names = {}
  for index = 1, math.min(#problem.tiles, 10) do names[index] = problem.tiles[index].name end
  return _("no tile has the name “%s”. The names are: %s"):format(name, table.concat(names, ", "))
end

local function tile_index(problem, name, item)
  return problem.index_of[name or false] or expect(false, item, "%s", engine.no_such_tile(problem, name))
end

local function describe_tiles(problem, tiles)
  local function add(name, symbol_text, look_index, item)
    expect(not problem.index_of[name], item, _"“%s” is used twice", name)
    problem.index_of[name] = #problem.tiles
    table.insert(problem.tiles, { key = name, name = tostring(name), symbol = symbol_text, look = look_index })
  end
  if type(tiles) == "table" and tiles.word == "heights" then
    local low = whole(tiles[1], -1000, 1000, tiles, "heights")
    for height = low, whole(tiles[2], low + 1, low + MOST_TILES - 1, tiles, "heights") do
      add(height, symbol(problem, height, tiles), LOOKS.height, tiles)
    end
    return
  end
  local usual = { "floor", "wall", "paint", "red", "green", "blue" }
  for i, tile in each(tiles, "tiles", MOST_TILES, "tile") do
    only_keys(tile, "look")
    local name = text(tile[2], tile, _"a tile’s name")
    add(name, symbol(problem, tile[1], tile), look(tile, name, usual[i] or "paint"), tile)
  end
  if #problem.tiles == 0 then add("square", ".", LOOKS.floor) end
end

local function describe_pieces(problem, pieces)
  for i, piece in each(pieces, "pieces", MOST_PIECES + 4, "piece") do
    only_keys(piece, "corner", "mark", "on", "look")
    local name = identifier(problem, piece[1], piece)
    local corner = piece.corner and expect(CORNERS[piece.corner], piece, _"a corner must be one of: %s",
                                           "top left, top right, bottom left, bottom right")
    local list = corner and problem.corners or problem.roles
    table.insert(list, {
      name = name, at = piece.at, look = look(piece, name, i == 1 and "walker" or "goal"),
      footing = piece.on and tile_index(problem, piece.on, piece) or piece.mark and 0 or -1,
      mark = not corner and piece.mark and symbol(problem, piece.mark, piece) or nil,
      is_right = corner and corner % 2 == 1, is_bottom = corner and corner >= 2,
    })
    expect(#problem.roles <= MOST_PIECES, piece, _"at most %d pieces can be moved", MOST_PIECES)
  end
end

local function describe_field(problem, item, seen)
  local field = { kind = item.word, index = 0 }
  if item.word == "place" then
    for index, role in ipairs(problem.roles) do
      if role.name == item[1] and not role.mark then field.name, field.index = role.name, index - 1 end
    end
    expect(field.name, item, _"“%s” is no piece that has coordinates", tostring(item[1]))
    expect(seen.rows and seen.columns, item, _"the sizes must come before this")
    claim(seen, "place " .. field.name, item)
    return field
  end
  local is_size = item.word ~= "number" and item.word ~= "count"
  local high = is_size and LARGEST_SIDE or LARGEST_NUMBER
  field.name = identifier(problem, item[1], item)
  field.min = whole(item[2], is_size and 1 or 0, high, item, field.name)
  field.max = whole(item[3], field.min, high, item, field.name)
  if item.word == "number" then
    field.index = #problem.numbers
    expect(field.index < MOST_NUMBERS, item, _"%s must be a list of at most %d", "number", MOST_NUMBERS)
    table.insert(problem.numbers, { keyword = field.name, name = text(item[4] or field.name, item, field.name),
                                    min = field.min, max = field.max })
  elseif item.word == "count" then
    field.index = tile_index(problem, item[4], item)
    expect(field.index > 0, item, _"the first tile is all that is not listed")
    claim(seen, "count " .. field.index, item)
  else
    if item.word ~= "columns" then claim(seen, "rows", item) end
    if item.word ~= "rows" then claim(seen, "columns", item) end
  end
  return field
end

local function describe_terrain(problem, item, seen)
  expect(seen.rows and seen.columns, item, _"the sizes must come before this")
  expect(not seen.grid and not (seen.cells and item.word == "grid"), item, _"the terrain is given already")
  seen[item.word] = true
  if item.word == "cells" then
    local index = tile_index(problem, item[1], item)
    expect(seen["count " .. index], item, _"a count of these cells must come before them")
    claim(seen, "cells " .. index, item)
    return { kind = "cells", index = index, ends_line = true }
  end
  problem.is_packed = item[1] == "packed"
  expect(item[1] == "spaced" or problem.is_packed and not problem.has_long_symbols, item,
         _"a grid must be \"spaced\", or \"packed\" if each symbol is one character")
  return { kind = "grid", index = 0, ends_line = true }
end

local function describe_input(problem, input)
  local seen = {}
  for _index, part in each(input, "input", 20, "line", "grid", "cells") do
    if part.word == "line" then
      expect(#part > 0, part, _"a line must have something on it")
      for _, item in each(part, "line", 6, "rows", "columns", "size", "number", "count", "place") do
        table.insert(problem.fields, describe_field(problem, item, seen))
      end
      problem.fields[#problem.fields].ends_line = true
    else
      table.insert(problem.fields, describe_terrain(problem, part, seen))
    end
  end
  expect(seen.rows and seen.columns, nil, _"the input must give the rows and the columns, or one size")
  for index = 1, #problem.tiles - 1 do
    expect(seen["cells " .. index] or seen.grid and not seen["count " .. index], nil,
           _"the input must give the tile “%s” once, by a grid or by a count and cells", problem.tiles[index + 1].name)
  end
  for _index, role in ipairs(problem.roles) do
    expect(role.mark and seen.grid or seen["place " .. role.name], role,
           _"the input must give the piece “%s”, by a place or by a mark in a grid", role.name)
  end
end

local function describe_cases(problem, cases)
  if cases == nil then return { kind = "one", min = 1, max = 1 } end
  each({ cases }, "cases", 1, "counted", "until_zeros")
  if cases.word == "until_zeros" then
    local first = problem.fields[1].kind
    expect(first ~= "number" and first ~= "count", cases, _"a case must start with a size, which zeros cannot be")
    return { kind = cases.word, min = 1, max = MOST_CASES }
  end
  local name = identifier(problem, cases[1], cases)
  local min = whole(cases[2] or 1, 1, MOST_CASES, cases, name)
  local max = whole(cases[3] or MOST_CASES, min, MOST_CASES, cases, name)
  return { kind = cases.word, name = name, min = min, max = max }
end

local function describe_extras(problem, file)
  for i, sample in each(file.samples, "samples", 10, "sample") do
    problem.samples[i] = { input = text(sample[1], sample, _"a sample’s input"), at = math.tointeger(sample.at) or 1,
                           answer = text(sample[2], sample, _"a sample’s answer") }
  end
  expect(#problem.samples > 0, nil, _"there must be a sample")
  for i, promise in each(file.promises, "promises", 10, "promise") do
    problem.promises[i] = { name = text(promise[1], promise, "promise"),
                            run = callback(promise[2], promise, "promise") }
  end
  for i, kind in each(file.kinds, "kinds", MOST_KINDS, "kind") do
    only_keys(kind, "variants")
    expect(#text(kind[1], kind, "kind") <= 24 and kind[1]:find("^[%w-]+$"), kind,
           _"a name must be one short word that starts with a letter")
    problem.kinds[i] = { name = claim(problem.kind_names, kind[1], kind), run = callback(kind[2], kind, "kind"),
                         variants = whole(kind.variants or 5, 1, 50, kind, "variants"), at = kind.at }
  end
  for i, mistake in each(file.mistakes, "mistakes", MOST_MISTAKES, "mistake") do
    problem.mistakes[i] = { name = text(mistake[1], mistake, "mistake"), advice = text(mistake[2], mistake, "mistake"),
                            run = callback(mistake[3], mistake, "mistake") }
  end
  expect(type(file.hints or {}) == "table", nil, _"%s must be a list of at most %d", "hints", 10)
  for i, hint in ipairs(file.hints or {}) do problem.hints[i] = { text = text(hint, nil, "hints") } end
end

-- Runs the file, and returns what C reads.
function engine.describe(source, line)
  line_of_return = line
  local chunk, complaint = load(source, "=file", "t", engine.globals)
  if not chunk then error(complaint, 0) end
  local file = chunk()
  expect(type(file) == "table", nil, _"the file must return a table")
  only_keys(file, table.unpack(KEYS))
  expect(file.sweep == nil or file.sweep == "cells", nil, _"sweep must be \"cells\", or be left out")

  local problem = {
    title = text(file.title, nil, "title"), statement = text(file.statement, nil, "statement"),
    output = text(file.output, nil, "output"), idea = file.idea and text(file.idea, nil, "idea"),
    number = whole(file.number or 0, 0, LARGEST_NUMBER, nil, "number"),
    seconds = whole(file.seconds or 2, 1, 60, nil, "seconds"),
    first = whole(file.counts_from or 1, 0, 1, nil, "counts_from"),
    column_first = file.column_first, flips = file.sweep, answer = callback(file.answer, nil, "answer"),
    tiles = {}, index_of = {}, symbols = {}, roles = {}, corners = {}, numbers = {}, fields = {},
    samples = {}, promises = {}, kinds = {}, mistakes = {}, hints = {},
    names = set_of { "rows", "columns", "search", "regions", "count", "tile", "at", "places" },
    kind_names = set_of(engine.kinds),
  }
  describe_tiles(problem, file.tiles)
  describe_pieces(problem, file.pieces)
  describe_input(problem, file.input)
  problem.cases = describe_cases(problem, file.cases)
  describe_extras(problem, file)
  engine.problem = problem
  return problem
end
