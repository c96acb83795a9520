import type { Desk } from '../desk/desk';
import { sort, tidy, undo } from '../desk/moves';
import { sounds } from '../sound/effects';
import type { Shortcuts } from './use-shortcuts';

type Tool = (() => void) | false;

/** What a player can do besides moving tiles. Each is false while it cannot be done. */
export type Tools = Record<'colour' | 'number' | 'tidy' | 'undo' | 'reset', Tool> & { hint?: Tool };

/** `desk` is null while the player may not touch it. */
export function deskTools(desk: Desk | null, setDesk: (desk: Desk) => void, isTurnOpen: boolean): Tools {
  const tool = (isUsable: boolean, change: (from: Desk) => Desk): Tool =>
    desk !== null &&
    isUsable &&
    (() => {
      sounds.put(3);
      setDesk(change(desk));
    });
  const canUndo = isTurnOpen && desk?.steps.length !== 0;
  return {
    colour: tool(true, (from) => sort(from, 'colour')),
    number: tool(true, (from) => sort(from, 'number')),
    tidy: tool(desk?.table.length !== 0, tidy),
    undo: tool(canUndo, (from) => undo(from, 1)),
    reset: tool(canUndo, (from) => undo(from, from.steps.length)),
  };
}

export function toolKeys(tools: Tools): Shortcuts {
  return { c: tools.colour, n: tools.number, t: tools.tidy, u: tools.undo, x: tools.reset, h: tools.hint };
}
