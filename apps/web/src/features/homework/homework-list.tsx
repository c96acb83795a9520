'use client';

import type { Homework } from '@ludoteca/protocol';
import { Badge, Card, Section } from '@ludoteca/ui';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { Due, isPast } from './due';
import { isToDo } from './use-own-homework';

/** A leader's has the class's `progress`. */
type Listed = Homework & { progress?: { done: number; of: number } };

export function OwnHomework({ homework }: { homework: readonly Homework[] }): ReactElement {
  const t = useTranslations('homework');
  return (
    <Section title={t('yours')}>
      <HomeworkList homework={homework} />
    </Section>
  );
}

export function HomeworkList({ homework }: { homework: readonly Listed[] }): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {homework.map((each) => (
        <HomeworkTile key={each.id} {...each} />
      ))}
    </ul>
  );
}

function HomeworkTile({ id, game, title, dueAt, marks, progress }: Listed): ReactElement {
  const t = useTranslations('homework');
  const text = useGameText();
  const { done, of } = progress ?? { done: marks.filter((mark) => !isToDo(mark)).length, of: marks.length };
  return (
    <li style={gameStyle(game)} className="grid">
      <Card className="relative flex items-start gap-3 transition hover:border-accent">
        <GameCover game={game} className="size-12 -rotate-6 rounded-2xl" />
        <div className="min-w-0 flex-1 space-y-1 text-sm">
          <Link
            href={`/homework/${id}`}
            prefetch={false}
            className="wrap-anywhere font-display font-semibold text-xl leading-tight after:absolute after:inset-0"
          >
            {title}
          </Link>
          <p className="text-muted">
            <span className="sr-only">{text.name(game)} · </span>
            <Due dueAt={dueAt} />
          </p>
          <div aria-hidden className="h-2 overflow-hidden rounded-full bg-sunken">
            <div style={{ width: `${(100 * done) / Math.max(of, 1)}%` }} className="h-full bg-accent" />
          </div>
          <p className="flex flex-wrap items-center justify-between gap-x-2 font-bold">
            {progress ? t('pupilsDone', { done, of }) : t('puzzlesDone', { done, of })}
            {!progress && done === of && <Badge tone="success">{t('done')}</Badge>}
            {!progress && done < of && isPast(dueAt) && <Badge tone="danger">{t('overdue')}</Badge>}
          </p>
        </div>
      </Card>
    </li>
  );
}
