import { PHASES } from './fence';

const MAX_INSTRUCTIONS = 10_000;
/** For `math.max` and `math.min`, which compare in C. */
const MAX_COMPARED = 16;

/** What a script is told about each fighter, in the order that the sandbox reads it. */
export const SUBJECT_FIELDS = ['state', 'time', 'life', 'maxLife', 'height', 'vx', 'vy', 'wall', 'strength'] as const;

const subject = (prefix: string) => SUBJECT_FIELDS.map((field) => `${field} = ${prefix}_${field}`).join(', ');
const parameters = (prefix: string) => SUBJECT_FIELDS.map((field) => `${prefix}_${field}`).join(', ');

/**
 * The trusted half of every script. The script's file runs afresh before each call, which resets its locals, and all
 * else that it can reach is read-only. It gets no pcall, so it cannot outlive the instruction limit; no metatables; and
 * no library function that loops in C, where instructions are not counted.
 */
export const SANDBOX = `
local _, math, table, debug, fence = ...
local enter = fence or function() end
local sethook, getinfo, concat = debug.sethook, debug.getinfo, table.concat
local chunk, chunkName, variables

local function fail(message)
  sethook()
  enter(${PHASES.trusted})
  local level = 2
  while getinfo(level) and getinfo(level, "S").source ~= chunkName do level = level + 1 end
  error(message, level)
end

local function overrun() fail("it ran past the limit of ${MAX_INSTRUCTIONS} instructions; is there an endless loop?") end

local function sortedKeys(subject)
  local keys = {}
  for key in next, subject do
    if type(key) ~= "string" and type(key) ~= "number" then fail("keys must be strings or numbers") end
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b) if type(a) == type(b) then return a < b end return type(a) == "number" end)
  return keys
end

local function readOnly(contents, label)
  return setmetatable({}, { __index = contents, __newindex = function(_, key)
    fail("a script cannot keep state in " .. label .. " ('" .. (type(key) == "string" and key or "?") .. "'); use me.vars")
  end })
end

local function ofFew(name)
  local pick = math[name]
  return not fence and pick or function(...)
    if select("#", ...) > ${MAX_COMPARED} then fail("math." .. name .. " takes at most ${MAX_COMPARED} values") end
    return pick(...)
  end
end

local globals = readOnly({
  assert = assert, error = error, ipairs = ipairs, select = select, type = type,
  pairs = function(subject)
    local keys, at = sortedKeys(subject), 0
    return function()
      at = at + 1
      if keys[at] ~= nil then return keys[at], subject[keys[at]] end
    end
  end,
  math = readOnly({ abs = math.abs, ceil = math.ceil, floor = math.floor, max = ofFew("max"), min = ofFew("min") }, "math"),
}, "a global")

local function guarded(work, ...)
  enter(${PHASES.running})
  sethook(overrun, "", ${MAX_INSTRUCTIONS})
  local ok, result = pcall(work, ...)
  sethook()
  enter(${PHASES.trusted})
  if ok then return result end
  error(type(result) == "string" and result or "it raised an error that is not text", 0)
end

local function whole(value, label)
  local integer = type(value) == "number" and math.tointeger(value)
  if integer and integer >= -1000000 and integer <= 1000000 then return integer end
  error(label .. " must be a whole number within a million of 0; divide with //", 0)
end

-- Describes all that a value can reach, so that a change to a captured local shows.
local function describe(value, seen)
  local kind = type(value)
  if kind ~= "table" and kind ~= "function" or seen[value] then return tostring(value) end
  seen[value] = true
  local parts = {}
  if kind == "table" then
    for key, item in next, value do parts[#parts + 1] = tostring(key) .. "=" .. describe(item, seen) end
  else
    for index = 1, getinfo(value, "u").nups do parts[index] = describe(select(2, debug.getupvalue(value, index)), seen) end
  end
  return "{" .. concat(parts, ",") .. "}"
end

local commands = {}

function commands.load(name, source)
  chunkName = "@" .. name
  -- The local hides the chunk's own _ENV, which would otherwise carry a value from one run to the next.
  local text, problem = "local _ENV = ... " .. source
  enter(${PHASES.compiling})
  chunk, problem = load(text, chunkName, "t", nil)
  enter(${PHASES.trusted})
  text = nil
  if not chunk then error("syntax\\t" .. problem, 0) end
  local exports = guarded(chunk, globals)
  if type(exports) ~= "table" then error("it must end by returning a table of functions", 0) end
  return concat(sortedKeys(exports), "\\t")
end

function commands.declare(...)
  variables = { ... }
  return ""
end

function commands.invoke(name, watchful, distance, ${parameters('me')}, ${parameters('foe')}, ...)
  local vars, values = {}, { ... }
  for index, variable in ipairs(variables) do vars[variable] = values[index] end
  local me, foe = { ${subject('me')}, vars = vars }, { ${subject('foe')}, distance = distance }
  local work = guarded(chunk, globals)[name]
  if type(work) ~= "function" then error("'" .. name .. "' is not a function", 0) end
  local before = watchful == 1 and describe(work, {})
  local result = guarded(work, me, foe)
  if before and before ~= describe(work, {}) then
    error("a script cannot keep state in a local outside its functions, which is reset before every call; use me.vars", 0)
  end

  local reply = { result and 1 or 0 }
  for index, variable in ipairs(variables) do
    reply[index + 1] = whole(vars[variable], "me.vars." .. variable)
    vars[variable] = nil
  end
  if next(vars) ~= nil then error("me.vars." .. sortedKeys(vars)[1] .. " is not among the manifest's variables", 0) end
  if type(result) == "table" then
    for _, key in ipairs(sortedKeys(result)) do
      local value = result[key]
      reply[#reply + 1] = key
      reply[#reply + 1] = type(value) == "string" and "'" .. value or whole(value, key)
    end
  end
  return concat(reply, "\\t")
end

return function(command, ...) return commands[command](...) end
`;
