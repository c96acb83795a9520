import { Button, confirm } from '@ludoteca/ui';
import { Ban, Flag, Handshake, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { usePreferences } from '../preferences';
import type { ChessScreenProps } from './use-line';

const look = { variant: 'secondary', size: 'sm', className: 'flex-1 basis-0 flex-col gap-0! px-1! lg:py-1' } as const;

/** What a player can do besides moving. */
export function MatchActions({ match, act, command }: ChessScreenProps): ReactElement {
  const t = useTranslations('games.chess.actions');
  const [preferences] = usePreferences();
  const { can, drawClaim } = match.view;
  const canUndo = match.commands.includes('undo');

  async function afterAsking(what: 'resign' | 'draw', perform: () => unknown): Promise<void> {
    const question = { title: t(`${what}Question`), action: t(what), danger: what === 'resign' };
    if (!preferences.confirm || (await confirm(question))) perform();
  }

  return (
    <div className="flex gap-1 max-lg:peer-data-asks:hidden lg:gap-1.5">
      {!match.rated && (
        <Button
          {...look}
          icon={<Undo2 />}
          disabled={!canUndo && !can.takeback}
          onClick={() => (canUndo ? command('undo') : act({ type: 'offer', offer: 'takeback' }))}
        >
          {t('takeback')}
        </Button>
      )}
      {drawClaim ? (
        <Button {...look} variant="lamp" icon={<Handshake />} onClick={() => act({ type: 'claim-draw' })}>
          {t('claim')}
        </Button>
      ) : (
        <Button
          {...look}
          icon={<Handshake />}
          disabled={!can.draw}
          onClick={() => afterAsking('draw', () => act({ type: 'offer', offer: 'draw' }))}
        >
          {t('draw')}
        </Button>
      )}
      {match.commands.includes('abort') ? (
        <Button {...look} icon={<Ban />} onClick={() => command('abort')}>
          {t('abort')}
        </Button>
      ) : (
        <Button {...look} icon={<Flag />} onClick={() => afterAsking('resign', () => act({ type: 'resign' }))}>
          {t('resign')}
        </Button>
      )}
    </div>
  );
}
