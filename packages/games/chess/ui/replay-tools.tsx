import { type MatchLog, replayTurnMatch } from '@ludoteca/engine';
import { Button } from '@ludoteca/ui';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import chess, { type ChessView } from '../rules';
import { downloadPgn } from './download';
import { pgnOfMatch } from './match-pgn';

export default function ReplayTools({ log, names }: { log: MatchLog; names: readonly string[] }): ReactElement {
  const t = useTranslations('games.chess.tools');
  function download(): void {
    const { rules, state, standing } = replayTurnMatch(chess, log);
    downloadPgn(
      pgnOfMatch({ ...log.header, view: rules.view(state, null) as ChessView, outcome: standing.outcome }, names),
    );
  }
  return (
    <Button variant="secondary" size="sm" icon={<Download />} onClick={download}>
      {t('download')}
    </Button>
  );
}
