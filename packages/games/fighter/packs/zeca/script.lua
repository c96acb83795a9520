local script = {}

local DIVE_SPEED = 1150

-- Steers the dive at the opponent, wherever they have got to since the leap began.
function script.swoop(me, foe)
  local ticksToFloor = math.max(6, me.height * 60 // DIVE_SPEED)
  local across = (foe.distance - 60) * 60 // ticksToFloor
  return { vx = math.max(120, math.min(across, 500 + 200 * me.strength)), vy = -DIVE_SPEED }
end

return script
