import type { Match } from '@ludoteca/protocol';
import type { PgnGame } from '../pgn/read';
import { gameOfMatch } from '../pgn/write';
import type { ChessView } from '../rules';

export type Exported = Pick<Match<ChessView>, 'id' | 'view' | 'rated' | 'mode' | 'outcome'> & {
  createdAt: string | number;
};

export function pgnOfMatch({ id, view, rated, mode, createdAt, outcome }: Exported, names: readonly string[]): PgnGame {
  return gameOfMatch(view, {
    event: `${rated ? 'Rated' : 'Casual'} ${mode ?? 'chess'} game`,
    site: `${location.origin}/matches/${id}`,
    createdAt: new Date(createdAt).getTime(),
    names,
    outcome,
  });
}
