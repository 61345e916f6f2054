-- The part of Lua's own library that a problem file gets.
-- The clock is read between instructions, so no one call may be able to outlast it. There is no pcall to catch
-- the limit, and no metatable, whose __gc would run with the clock stopped.
local engine = ...
local _ = engine.translate

local MOST_STEPS = 2e8
local gsub, sort = string.gsub, table.sort

local function guard(library, name, count_steps)
  local plain = library[name]
  library[name] = function(...)
    if count_steps(...) > MOST_STEPS then
      error(_("this call of “%s” could outlast the limit of 10 s"):format(name), 0)
    end
    return plain(...)
  end
end

local function length(value)
  return 1.0 + (type(value) == "table" and #value or #tostring(value))
end

-- A match may start anywhere, and each repeat, balance or reference in the pattern may end anywhere.
local function matching(text, pattern, replacement)
  pattern = tostring(pattern)
  local choices = select(2, gsub(pattern, "[*+?-]", "")) + select(2, gsub(pattern, "%%[b1-9]", ""))
  return length(text) ^ (1 + choices) * (length(pattern) + length(replacement))
end

for _, name in ipairs { "find", "gmatch", "gsub", "match" } do guard(string, name, matching) end
guard(string, "rep", function(_, times) return tonumber(times) or 0 end)
guard(table, "insert", length)
guard(table, "remove", length)
string.dump, string.pack, string.packsize, string.unpack = nil, nil, nil, nil
table.move, math.random, math.randomseed = nil, nil, nil

-- Each comparison is then an instruction.
function table.sort(list, comes_first)
  sort(list, function(a, b)
    if comes_first then return comes_first(a, b) end
    return a < b
  end)
end

local function copy(library)
  local copied = {}
  for name, value in pairs(library) do copied[name] = value end
  return copied
end

engine.globals = setmetatable({
  assert = assert, error = error, ipairs = ipairs, next = next, pairs = pairs, select = select,
  tonumber = tonumber, tostring = tostring, type = type,
  math = copy(math), string = copy(string), table = copy(table),
  _ = function(text) return text end,
}, {
  __index = function(_globals, name) error(_("a problem file has no “%s”"):format(tostring(name)), 0) end,
})
