import { IconButton, Menu, useAction, useClient, useEnsureUser } from '@ludoteca/ui';
import { ArrowUpToLine, Bot, Download, EllipsisVertical, Eraser, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { isChess960 } from '../../pgn/write';
import { startingFault } from '../../rules/fen';
import { sideToMove } from '../../rules/sides';
import { downloadPgn } from '../download';
import { canPromote, deleteFrom, gameFrom, promote } from './tree';
import type { Shelf } from './use-shelf';
import type { StudyControls } from './use-study';

export function StudyMenu({ study, shelf, fen }: { study: StudyControls; shelf: Shelf; fen: string }): ReactElement {
  const t = useTranslations('games.chess');
  const client = useClient();
  const ensureUser = useEnsureUser();
  const router = useRouter();
  const { game, path } = study;

  const playFromHere = useAction(async () => {
    await ensureUser();
    const seats = [{ type: 'me' as const }, { type: 'bot' as const, bot: 'club' }];
    if (sideToMove(fen) === 1) seats.reverse();
    const variant = isChess960(game) ? 'chess960' : 'standard';
    const { id } = await client.matches.create({ game: 'chess', options: { variant, fen }, seats });
    router.push(`/matches/${id}`);
  });

  return (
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
          onSelect: () => playFromHere.mutate(),
        },
        { label: t('tools.download'), icon: <Download />, onSelect: () => downloadPgn(game) },
        { label: t('analysis.new'), icon: <Eraser />, danger: true, onSelect: () => shelf.open(gameFrom()) },
      ]}
    />
  );
}
