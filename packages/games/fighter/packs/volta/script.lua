local script = {}

local FULL = 2

-- Every bolt leaves some charge in the gauntlets. With enough, the next is a faster, heavier one.
function script.discharge(me)
  if me.vars.charge < FULL then
    me.vars.charge = me.vars.charge + 1
    return { spawn = "bolt" }
  end
  me.vars.charge = 0
  return { spawn = "surge", effect = "arc" }
end

return script
