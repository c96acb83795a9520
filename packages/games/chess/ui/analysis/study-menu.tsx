import { IconButton, Menu } from '@ludoteca/ui';
import { ArrowUpToLine, Bot, Download, EllipsisVertical, Eraser, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { isChess960 } from '../../pgn/write';
import { startingFault } from '../../rules/fen';
import { downloadPgn } from '../download';
import { PlayFromHere } from './play-from-here';
import { canPromote, deleteFrom, gameFrom, promote } from './tree';
import type { Shelf } from './use-shelf';
import type { StudyControls } from './use-study';

export function StudyMenu({ study, shelf, fen }: { study: StudyControls; shelf: Shelf; fen: string }): ReactElement {
  const t = useTranslations('games.chess');
  const [isChoosingBot, setChoosingBot] = useState(false);
  const { game, path } = study;

  return (
    <>
      <Menu
        trigger={<IconButton size="sm" label={t('analysis.more')} icon={<EllipsisVertical />} />}
        items={[
          canPromote(game, path) && {
            label: t('analysis.promote'),
            icon: <ArrowUpToLine />,
            onSelect: () => study.edited(promote(game, path)),
          },
          path.length > 0 && {
            label: t('analysis.delete'),
            icon: <Trash2 />,
            onSelect: () => study.edited(deleteFrom(game, path)),
          },
          {
            label: t('analysis.playFromHere'),
            icon: <Bot />,
            disabled: startingFault(fen) !== null,
            onSelect: () => setChoosingBot(true),
          },
          { label: t('tools.download'), icon: <Download />, onSelect: () => downloadPgn(game) },
          { label: t('analysis.new'), icon: <Eraser />, danger: true, onSelect: () => shelf.open(gameFrom()) },
        ]}
      />
      {isChoosingBot && (
        <PlayFromHere
          variant={isChess960(game) ? 'chess960' : 'standard'}
          fen={fen}
          onClose={() => setChoosingBot(false)}
        />
      )}
    </>
  );
}
