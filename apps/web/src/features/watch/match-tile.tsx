'use client';

import type { MatchSummary } from '@ludoteca/protocol';
import { RelativeTime } from '@ludoteca/ui';
import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';

function MatchTile({ match }: { match: MatchSummary }): ReactElement {
  const text = useGameText();
  return (
    <Link
      href={`/matches/${match.id}`}
      prefetch={false}
      style={gameStyle(match.game)}
      className="group flex items-center gap-3 rounded-card border bg-surface p-2 pr-3 shadow-card transition hover:border-accent"
    >
      <GameCover game={match.game} className="h-16 w-20 rounded-xl" />
      <span className="min-w-0 flex-1">
        <span className="wrap-anywhere line-clamp-2 font-extrabold leading-tight">
          {text.seatNames(match.game, match.seats).join(' · ')}
        </span>
        <span className="block truncate text-muted text-sm">
          {text.gameAndMode(match)} · <RelativeTime date={match.createdAt} />
        </span>
      </span>
      <ArrowRight className="size-5 shrink-0 text-accent-ink transition group-hover:translate-x-1" />
    </Link>
  );
}

export function MatchTiles({ matches }: { matches: readonly MatchSummary[] }): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {matches.map((match) => (
        <li key={match.id}>
          <MatchTile match={match} />
        </li>
      ))}
    </ul>
  );
}
