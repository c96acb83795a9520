import { type ReactElement, useMemo, useState } from 'react';
import type { Position } from '../../rules/judge';
import type { Table } from '../../rules/sets';
import type { Tile } from '../../rules/tiles';
import { Board } from '../board/board';
import { arrange, type Desk, proposalOf, type Scene } from '../desk/desk';
import { type Objection, propose } from '../desk/moves';
import { deskTools, type Tools, toolKeys } from './tools';
import { useSize } from './use-desk';
import { useObjection } from './use-objection';
import { useShortcuts } from './use-shortcuts';

export interface PositionDesk {
  /** Fills the nearest positioned element, such as a stage's board. */
  board: ReactElement;
  tools: Tools;
  /** The sets as the player has them now. */
  table: Table;
  objection: Objection | null;
  /** Lays out a whole turn. */
  lay(table: Table): void;
}

/**
 * One turn to work out, with no match around it. It follows the position as tiles leave the rack or come back; mount it
 * afresh for any other.
 */
export function usePosition(
  { table, rack, opened }: Position,
  isOpen: boolean,
  fresh: readonly Tile[] = [],
): PositionDesk {
  const [size, measure] = useSize();
  const scene = useMemo(
    (): Scene | null => size && { size, round: 1, turn: rack.length, seat: 0, table, rack, opened, draft: null },
    [size, table, rack, opened],
  );
  const [stored, setDesk] = useState<Desk | null>(null);
  const desk = useMemo(() => (scene && stored?.scene !== scene ? arrange(stored, scene) : stored), [scene, stored]);
  const [objection, setObjection] = useObjection();
  const tools = deskTools(isOpen ? desk : null, setDesk, isOpen);
  useShortcuts(toolKeys(tools));

  const board = (
    <div ref={measure} className="absolute inset-0">
      {desk && (
        <Board
          desk={desk}
          isMyTurn={isOpen}
          isInteractive={isOpen}
          hidesRack={false}
          fresh={fresh}
          raised={[]}
          onChange={setDesk}
          onObjection={setObjection}
        />
      )}
    </div>
  );
  return {
    board,
    tools,
    table: desk ? proposalOf(desk) : table,
    objection,
    lay: (sets) => setDesk(desk && propose(desk, sets)),
  };
}
