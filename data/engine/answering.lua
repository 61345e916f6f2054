-- The board that a problem's functions are given. Each of its searches becomes a table of steps, which C runs.
local engine = ...
-- A message is translated only if it is needed, since most checks here run for every step.
local _, translate = engine.globals._, engine.translate

local MOST_MOVES, LONGEST_MOVE, MOST_STATES, MOST_STEPS, REFUSED = 24, 4, 4096, 1000000, -1

local function moves_of(kind, list)
  for _, move in ipairs(list) do move.kind = kind end
  return list
end

local globals = engine.globals
globals.SIDES = moves_of("side", { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } })
globals.DIAGONALS = moves_of("diagonal", { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } })
globals.JUMPS = moves_of("jump", {
  { -2, -1 }, { -2, 1 }, { -1, -2 }, { -1, 2 }, { 1, -2 }, { 1, 2 }, { 2, -1 }, { 2, 1 },
})
local EDGE, SIDES = {}, globals.SIDES
globals.EDGE = EDGE

-- Of the answer in hand: the number that C knows each walk by, and what each matrix prints.
local calls, matrices

local function expect(holds, message, ...)
  return holds or error(translate(message):format(...), 0)
end

local function whole(value, low, high, what)
  value = type(value) == "number" and math.tointeger(value)
  return value and value >= low and value <= high and value
    or expect(false, _"%s must be a whole number in %d..%d", translate(what), low, high)
end

local function check_keys(options, call, known)
  expect(type(options) == "table", _"write this as board:%s { … }", call)
  for key in pairs(options) do
    expect((" " .. known .. ","):find(" " .. tostring(key) .. ",", 1, true), _"“%s” has no “%s”, only: %s",
           call, key, known)
  end
  expect(type(options.name or "") == "string" and type(options.state or "") == "string",
         _"%s must be some text", "name")
end

local function tile_index(name)
  return engine.problem.index_of[name] or error(engine.no_such_tile(engine.problem, name), 0)
end

local function add_cells(cells, what)
  if what == EDGE then
    cells.edge = true
  elseif type(what) ~= "table" then
    table.insert(cells.tiles, tile_index(what))
  elseif what.row then
    local first = engine.problem.first
    table.insert(cells.places, whole(what.row, first, first + engine.rows - 1, "row"))
    table.insert(cells.places, whole(what.column, first, first + engine.columns - 1, "column"))
  else
    for _, part in ipairs(what) do add_cells(cells, part) end
  end
  return cells
end

-- With nothing named, it is every cell. A nil is more likely a slip.
local function cells_of(...)
  local all = select("#", ...) == 0
  expect(all or ..., _"these cells are nil")
  return add_cells({ tiles = {}, places = {}, all = all }, ... or {})
end

local function add_moves(moves, given)
  expect(type(given) == "table", _"a move must be { rows, columns }")
  if type(given[1]) == "number" then
    given.rows, given.columns = given[1], given[2]
    table.insert(moves, given)
    table.insert(moves.numbers, whole(given[1], -LONGEST_MOVE, LONGEST_MOVE, "moves"))
    table.insert(moves.numbers, whole(given[2], -LONGEST_MOVE, LONGEST_MOVE, "moves"))
  else
    for _, part in ipairs(given) do add_moves(moves, part) end
  end
  return moves
end

local function moves_in(options)
  local moves = add_moves({ numbers = {} }, options.moves or SIDES)
  expect(#moves > 0 and #moves <= MOST_MOVES, _"%s must be a list of at most %d", "moves", MOST_MOVES)
  return moves
end

local function is_one_of(tiles)
  local wanted = {}
  for _, index in ipairs(cells_of(tiles or {}).tiles) do wanted[engine.problem.tiles[index + 1].key] = true end
  return function(tile) return tiles == nil or wanted[tile] end
end

-- Only what `step` asks for is gone through: most ignore the move, and nearly all the tile that is left.
local function tabulate(step, states, moves)
  local tiles = engine.problem.tiles
  local asked = engine.count_parameters(expect(type(step) == "function" and step, _"%s must be a function", "step"))
  local steps = { by_move = asked >= 3, by_here = asked >= 4 }
  local n_moves, n_heres = steps.by_move and #moves or 1, steps.by_here and #tiles or 1
  expect(n_heres * states * n_moves * #tiles <= MOST_STEPS, _"this search has more than 1,000,000 kinds of step")
  for here = 1, n_heres do
    for state = 0, states - 1 do
      for move = 1, n_moves do
        for _index, tile in ipairs(tiles) do
          local after, cost = step(tile.key, state, moves[move], tiles[here].key)
          steps[#steps + 1] = not after and REFUSED
            or 2 * whole(after == true and state or after, 0, states - 1, _"with these “states”, a state")
              + whole(cost or 1, 0, 1, _"the cost that step returns")
        end
      end
    end
  end
  return steps
end

local function call_of(self)
  return expect(calls[self], _"call this with a colon, on a search or regions of this board")
end

local function word(value)
  value = type(value) == "number" and (math.tointeger(value) or value) or value
  expect(type(value) == "number" or type(value) == "string" and value:find("%S"),
         _"an answer must be a number or a word, and this is “%s”", value)
  return tostring(value)
end

local function show(self)
  engine.show(call_of(self))
  return self
end

local function matrix(self, unreached)
  expect(type(unreached or {}) == "table", _"write this as board:%s { … }", "search():matrix")
  local words, otherwise = { call = call_of(self) }, word((unreached or {}).unreached or -1)
  for index = 1, #engine.problem.tiles do words[index] = otherwise end
  for name, value in pairs(unreached or {}) do
    if name ~= "unreached" then words[tile_index(name) + 1] = word(value) end
  end
  local handle = {}
  matrices[handle] = words
  return handle
end

local function surveying(aim)
  return function(self, ...) return engine.survey(call_of(self), cells_of(...), aim) end
end

local function remember(methods, call)
  methods.show, methods.matrix = show, matrix
  calls[methods] = call
  return methods
end

local function search(_board, options)
  check_keys(options, "search", "from, moves, through, states, step, before, name, value, state")
  local moves, states = moves_in(options), whole(options.states or 1, 1, MOST_STATES, "states")
  expect(options.from, _"a search needs “from”")
  expect(not (options.step and options.through), _"a search takes “through” or “step”, and not both")
  local call = {
    name = options.name, state = options.state, value = math.tointeger(options.value),
    sources = cells_of(options.from), moves = moves.numbers, states = states,
    before = options.before and call_of(options.before),
  }
  call.steps = tabulate(options.step or is_one_of(options.through), states, moves)
  return remember({ distance = surveying "nearest", cover = surveying "all", farthest = surveying "farthest",
                    count = surveying "count" }, engine.search(call))
end

local function regions(_board, options)
  check_keys(options, "regions", "of, joins, moves, floods, name, value")
  local call = { name = options.name, value = math.tointeger(options.value), floods = options.floods,
                 moves = moves_in(options).numbers, states = 1, groups = {} }
  local group_of = type(options.of) == "function" and options.of or is_one_of(options.of)
  local numbers = { [false] = 0 }
  for index, tile in ipairs(engine.problem.tiles) do
    local group = group_of(tile.key) or false
    numbers[group] = numbers[group] or index
    call.groups[index] = numbers[group]
  end
  local joins = options.joins
  call.steps = joins and tabulate(function(tile, _state, _move, here) return joins(here, tile) and true end, 1, { {} })
  return remember({
    count = function(self) return (engine.count_regions(call_of(self))) end,
    largest = function(self) return select(2, engine.count_regions(call_of(self))) end,
    sizes = function(self) return engine.tally(call_of(self), cells_of(), true) end,
    tally = function(self, ...) return engine.tally(call_of(self), cells_of(...)) end,
  }, engine.regions(call))
end

local SIZES = { rows = "rows", columns = "columns", size = "rows" }
local STRICT = { __index = function(_board, name) expect(false, _"the board has no “%s”", name) end }

local function board_of(rows, columns, ...)
  local problem, given = engine.problem, { ... }
  engine.rows, engine.columns, calls, matrices = rows, columns, {}, {}
  local board = {
    rows = rows, columns = columns, search = search, regions = regions,
    count = function(_board, ...) return engine.count(cells_of(...)) end,
    places = function(_board, ...) return engine.places(cells_of(...)) end,
    at = function(_board, row, column) return { row = row, column = column } end,
    tile = function(_board, place)
      local numbers = cells_of(place).places
      expect(#numbers == 2, _"a tile is asked of one place")
      return problem.tiles[engine.tile(numbers[1], numbers[2]) + 1].key
    end,
  }
  for _, field in ipairs(problem.fields) do
    if SIZES[field.kind] then board[field.name] = board[SIZES[field.kind]] end
  end
  for _, number in ipairs(problem.numbers) do board[number.keyword] = table.remove(given, 1) end
  for _, pieces in ipairs { problem.roles, problem.corners } do
    for _, piece in ipairs(pieces) do
      local row = table.remove(given, 1)
      board[piece.name] = { row = row, column = table.remove(given, 1) }
    end
  end
  return setmetatable(board, STRICT)
end

-- Returns whether it printed anything.
local function print_lines(value)
  if matrices[value] then
    engine.print_matrix(matrices[value].call, matrices[value])
  elseif type(value) ~= "table" then
    engine.print(word(value))
  elseif value.word == "line" then
    local words = {}
    for index, part in ipairs(value) do words[index] = word(part) end
    engine.print(table.concat(words, " "))
    return #words > 0
  else
    expect(not calls[value], _"an answer must be a number or a word, and this is “%s”", "board:search")
    local printed = false
    for _, part in ipairs(value) do printed = print_lines(part) or printed end
    return printed
  end
  return true
end

-- With a number above 0, it is the answer of that mistake.
function engine.answer(mistake, ...)
  local answer = mistake > 0 and engine.problem.mistakes[mistake].run or engine.problem.answer
  local lines = table.pack(answer(board_of(...)))
  for index = 1, math.max(lines.n, 1) do lines[index] = lines[index] or word(lines[index]) end
  expect(print_lines(lines), _"the answer is empty")
end

-- The number of the first promise that the case breaks, or 0.
function engine.find_breach(_unused, ...)
  for index, promise in ipairs(engine.problem.promises) do
    if not promise.run(board_of(...)) then return index end
  end
  return 0
end

function engine.make(kind, variant)
  local function random(low, high)
    return engine.random(whole(low, -1000000000, 1000000000, "random"), whole(high, low, 1000000000, "random"))
  end
  local input = engine.problem.kinds[kind].run(random, variant)
  return expect(type(input) == "string" and input, _"a kind must return judge text")
end
