'use client';

import { Problem } from '@ludoteca/client';
import type { Game, ReplayFile } from '@ludoteca/engine';
import { API_PREFIX, type Match } from '@ludoteca/protocol';
import { Badge, ButtonLink, buttonClass, Loaded, useClient } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Mishap } from '../../shell/mishap';
import { GameBar } from '../games/game-bar';
import { codeQuery } from '../games/load-game';
import { gameStyle } from '../games/look';
import { useSeatNames } from '../games/seat-names';
import { WithGameUi } from '../games/with-game-ui';
import { ReviewLink } from '../match/review-link';
import { useSettlement } from '../match/use-settlement';
import { RealtimeReplay } from './realtime-replay';
import { TurnReplay } from './turn-replay';

interface Recording {
  file: ReplayFile;
  match: Match;
}

export function ReplayPage({ id }: { id: string }): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const recording = useQuery({
    ...codeQuery,
    gcTime: 0,
    queryKey: ['replay', id],
    async queryFn(): Promise<Recording> {
      const [file, match] = await Promise.all([client.matches.replay({ id }), client.matches.get({ id })]);
      return { file, match };
    },
  });

  const status = recording.error instanceof Problem ? recording.error.status : undefined;
  if (status === 409) {
    return (
      <Mishap title={t('replay.stillLive')}>
        <ButtonLink href={`/matches/${id}`}>{t('replay.watchLive')}</ButtonLink>
      </Mishap>
    );
  }
  if (status === 404) {
    const isExpired = (recording.error as Problem).code === 'match-expired';
    return (
      <Mishap title={isExpired ? t('errors.match-expired') : t('match.missing')}>
        <ButtonLink href="/">{t('match.home')}</ButtonLink>
      </Mishap>
    );
  }
  return (
    <Loaded query={recording}>
      {(loaded) => (
        <div style={gameStyle(loaded.match.game)} className="flex flex-1 flex-col">
          <WithGameUi game={loaded.match.game} rulesVersion={loaded.match.rulesVersion}>
            {(ui, game) => <Replay {...loaded} game={game} ui={ui} />}
          </WithGameUi>
        </div>
      )}
    </Loaded>
  );
}

function Replay({ game, file, match, ui }: Recording & { game: Game; ui: GameUi }): ReactElement {
  const t = useTranslations('replay');
  const format = useFormatter();
  const names = useSeatNames(match, ui);
  const isVoided = useSettlement(match)?.voided;
  const tools = (
    <div className="flex flex-wrap gap-2 *:grow">
      <a
        href={`${API_PREFIX}/replays/${match.id}`}
        download={`${match.game}-${match.id}.json`}
        className={buttonClass({ variant: 'secondary', size: 'sm' })}
      >
        <Download />
        {t('download')}
      </a>
      <ReviewLink match={match} ui={ui} />
      {ui.ReplayTools && <ui.ReplayTools log={file} names={names} />}
    </div>
  );
  const props = { file, match, names, tools };
  const status = (
    <>
      {isVoided && <Badge tone="danger">{t('voided')}</Badge>}
      <span className={isVoided ? 'truncate short-bar:hidden' : 'truncate'}>
        {t('title')}
        <span className="short-bar:hidden">
          {' · '}
          {format.dateTime(new Date(match.createdAt), { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </span>
    </>
  );
  return (
    <GameBar game={game.id} ui={ui} match={match} status={status}>
      {game.kind === 'turn' && ui.kind === 'turn' && <TurnReplay {...props} game={game} ui={ui} />}
      {game.kind === 'realtime' && ui.kind === 'realtime' && <RealtimeReplay {...props} game={game} ui={ui} />}
    </GameBar>
  );
}
