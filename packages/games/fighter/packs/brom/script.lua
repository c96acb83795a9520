local script = {}

local MAX_HEAT = 3

-- Each stomp stokes the forge.
function script.stoke(me)
  me.vars.heat = math.min(MAX_HEAT, me.vars.heat + 1)
end

-- The Anvil spends the heat, and lands harder still the more Brom has been hurt.
function script.temper(me)
  local wounds = 100 - me.life * 100 // me.maxLife
  local power = 100 + 8 * me.vars.heat + wounds // 5
  me.vars.heat = 0
  return { power = power }
end

return script
