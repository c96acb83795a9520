'use client';

import { Problem } from '@ludoteca/client';
import type { Api, GameStats, ReplyOf } from '@ludoteca/protocol';
import { Avatar, Badge, ButtonLink, Loaded, Section, Select, useCanRegister, useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Mishap } from '../../shell/mishap';
import { PlayerActions } from '../friends/player-actions';
import { useGameText } from '../games/game-text';
import { useShelf } from '../games/shelf';
import { GameRecord } from './game-record';
import { MatchHistory } from './match-history';
import { RatingHistory } from './rating-history';

type Profile = ReplyOf<Api['stats']['ofUser']>;

const hasPlayed = ({ played, againstBots, points }: GameStats): boolean => played + againstBots.played + points > 0;

export function ProfilePage({ name }: { name: string }): ReactElement {
  const t = useTranslations('profile');
  const client = useClient();
  const query = useQuery({ queryKey: ['profile', name], queryFn: () => client.stats.ofUser({ name }) });
  if (query.error instanceof Problem && query.error.status === 404) {
    return (
      <Mishap title={t('missing')} text={t('missingHint')}>
        <ButtonLink href="/leaderboards">{t('toLeaderboards')}</ButtonLink>
      </Mishap>
    );
  }
  return (
    <Loaded query={query}>
      {(profile) => (
        <>
          <Banner {...profile} />
          <Records {...profile} />
        </>
      )}
    </Loaded>
  );
}

function Banner({ user, games }: Profile): ReactElement {
  const t = useTranslations('profile');
  const format = useFormatter();
  const me = useMe();
  const canRegister = useCanRegister();
  const sum = (count: (stats: GameStats) => number): number =>
    Object.values(games).reduce((total, stats) => total + count(stats), 0);
  const totals = {
    matches: sum(({ played, againstBots }) => played + againstBots.played),
    wins: sum(({ won, againstBots }) => won + againstBots.won),
    points: sum(({ points }) => points),
  };
  return (
    <div className="felt border-wood border-b-6">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-5 gap-y-4 px-4 py-7 sm:px-6">
        <Avatar name={user.name} size="xl" className="ring-4 ring-cream/25" />
        <div className="min-w-0 flex-1 basis-44 space-y-2">
          <h1 className="wrap-anywhere text-3xl sm:text-5xl">{user.name}</h1>
          <div className="flex flex-wrap items-center gap-2 empty:hidden">
            {user.guest && <Badge>{t('guest')}</Badge>}
            {user.bot && <Badge>{t('bot')}</Badge>}
            {me?.id === user.id &&
              (me.guest ? (
                canRegister && (
                  <ButtonLink href="/register" size="sm" variant="lamp">
                    {t('register')}
                  </ButtonLink>
                )
              ) : (
                <ButtonLink href="/settings" size="sm" variant="secondary">
                  {t('settings')}
                </ButtonLink>
              ))}
            <PlayerActions user={user} />
          </div>
        </div>
        <dl className="flex justify-around gap-8 text-center max-sm:w-full">
          {Object.entries(totals).map(([id, total]) => (
            <div key={id} className="flex flex-col-reverse">
              <dt className="text-cream/85 text-sm">{t(`totals.${id}`)}</dt>
              <dd className="font-display font-semibold text-3xl text-lamp">{format.number(total)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Records({ user, games }: Profile): ReactElement {
  const t = useTranslations();
  const text = useGameText();
  const [game, setGame] = useState('');
  const shelf = useShelf();
  const played = Object.entries(games).filter(
    ([id, stats]) => shelf.some((known) => known.id === id) && hasPlayed(stats),
  );
  const listed = shelf.filter(({ id, offered }) => offered || played.some(([game]) => game === id));
  const [ladder, ...ladders] = played
    .flatMap(([id, { ratings }]) => ratings.map(({ mode, matches }) => ({ game: id, mode, matches })))
    .sort((a, b) => b.matches - a.matches);
  const filter = (
    <Select aria-label={t('gamePage.game')} value={game} onChange={({ target }) => setGame(target.value)}>
      <option value="">{t('gamePage.allGames')}</option>
      {listed.map(({ id }) => (
        <option key={id} value={id}>
          {text.name(id)}
        </option>
      ))}
    </Select>
  );
  return (
    <div className="mx-auto flex w-full max-w-6xl gap-8 px-4 py-8 max-lg:flex-col sm:px-6">
      {played.length > 0 && (
        <Section title={t('profile.games')} className="shrink-0 lg:w-104 lg:*:first:min-h-11">
          {played.map(([id, stats]) => (
            <GameRecord key={id} game={id} stats={stats} isBot={user.bot} />
          ))}
        </Section>
      )}
      <div className="min-w-0 flex-1 space-y-8">
        {ladder && <RatingHistory name={user.name} ladders={[ladder, ...ladders]} />}
        <Section title={t('profile.history')} actions={filter}>
          <MatchHistory user={user} game={game || undefined} />
        </Section>
      </div>
    </div>
  );
}
