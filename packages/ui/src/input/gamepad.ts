const DEAD_ZONE = 0.45;

/** The gamepad inputs held now, named like `Pad0:Button12` and `Pad1:Axis0-`. Pads are numbered among those connected. */
export function heldOnGamepads(): string[] {
  // Some browsers leave the function out over plain HTTP.
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  return pads.flatMap((pad, at) => [
    ...pad.buttons.flatMap((button, index) => (button.pressed ? [`Pad${at}:Button${index}`] : [])),
    ...pad.axes.flatMap((tilt, index) =>
      Math.abs(tilt) > DEAD_ZONE ? [`Pad${at}:Axis${index}${tilt < 0 ? '-' : '+'}`] : [],
    ),
  ]);
}

/** The d-pad and left stick of a standard gamepad, to spread into default bindings. */
export function padDirections(pad = 0): Record<'up' | 'down' | 'left' | 'right', string[]> {
  return {
    up: [`Pad${pad}:Button12`, `Pad${pad}:Axis1-`],
    down: [`Pad${pad}:Button13`, `Pad${pad}:Axis1+`],
    left: [`Pad${pad}:Button14`, `Pad${pad}:Axis0-`],
    right: [`Pad${pad}:Button15`, `Pad${pad}:Axis0+`],
  };
}
