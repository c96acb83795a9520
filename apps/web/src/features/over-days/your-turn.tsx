'use client';

import type { Turn } from '@ludoteca/protocol';
import { Button, Section, useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { WithGameUi } from '../games/with-game-ui';
import { Deadline } from './deadline';

/** Each picture has the server load a match. */
const SHOWN_AT_A_TIME = 6;

export function YourTurn({ turns }: { turns: readonly Turn[] }): ReactElement {
  const t = useTranslations('overDays');
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  return (
    <Section title={t('yourTurn')}>
      <ul aria-label={t('yourTurn')} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {turns.slice(0, count).map((turn) => (
          <TurnTile key={turn.id} turn={turn} />
        ))}
      </ul>
      {turns.length > count && (
        <Button variant="secondary" size="sm" onClick={() => setCount(count + SHOWN_AT_A_TIME)}>
          {t('more', { count: turns.length - count })}
        </Button>
      )}
    </Section>
  );
}

function TurnTile({ turn }: { turn: Turn }): ReactElement {
  const text = useGameText();
  const me = useMe();
  const rivals = text.seatNames(turn.game, turn.seats).filter((_, seat) => turn.seats[seat]?.userId !== me?.id);
  return (
    <li
      style={gameStyle(turn.game)}
      className="relative flex items-center gap-3 rounded-card border bg-surface p-2 shadow-card transition hover:border-accent"
    >
      <div inert aria-hidden className="@container grid size-28 shrink-0 place-items-center overflow-hidden rounded-xl">
        <Position turn={turn} />
      </div>
      <div className="flex min-w-0 flex-col items-start gap-1">
        <Link
          href={`/matches/${turn.id}`}
          prefetch={false}
          className="wrap-anywhere line-clamp-2 font-extrabold leading-tight after:absolute after:inset-0"
        >
          {rivals.join(' · ')}
        </Link>
        <span className="text-muted text-sm">{text.gameAndMode(turn)}</span>
        {turn.dueAt && <Deadline dueAt={turn.dueAt} />}
      </div>
    </li>
  );
}

function Position({ turn: { id, game } }: { turn: Turn }): ReactElement {
  const client = useClient();
  const { data: match } = useQuery({ queryKey: ['turns', id], queryFn: () => client.matches.get({ id }), gcTime: 0 });
  const cover = <GameCover game={game} className="size-28" />;
  if (!match?.view) return cover;
  return (
    <WithGameUi game={game} rulesVersion={match.rulesVersion} loading={cover}>
      {(ui) => (ui.kind === 'turn' && ui.Picture ? <ui.Picture match={match} /> : cover)}
    </WithGameUi>
  );
}
