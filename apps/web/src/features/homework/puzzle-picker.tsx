'use client';

import { MAX_HOMEWORK_PUZZLES, type PuzzleChoice } from '@ludoteca/protocol';
import { Button, Choices, Empty, Field, IconButton, Section, Select, toast, useAction, useClient } from '@ludoteca/ui';
import { Plus, Puzzle, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { PuzzleTiles } from './puzzle-tiles';

/** The puzzle rating that each level draws near. */
const LEVELS = { beginner: 600, easy: 900, medium: 1200, hard: 1600, expert: 2000 };
const COUNTS = [1, 3, 5, 10];

/** What the next draw asks for. */
export interface Draw {
  rating: number;
  count: number;
  /** The ids of puzzles that the leader has taken out. */
  dropped: readonly string[];
}

export const USUAL_DRAW: Draw = { rating: LEVELS.easy, count: 5, dropped: [] };

interface PuzzlePickerProps {
  groupId: string;
  game: string;
  draw: Draw;
  setDraw(draw: Draw): void;
  picked: readonly PuzzleChoice[];
  onChange(edit: (picked: readonly PuzzleChoice[]) => readonly PuzzleChoice[]): void;
}

/** Builds up a list of puzzles from draws, so that one piece of homework can mix levels. */
export function PuzzlePicker({ groupId, game, draw, setDraw, picked, onChange }: PuzzlePickerProps): ReactElement {
  const t = useTranslations('homework');
  const client = useClient();
  const { rating, count, dropped } = draw;
  const wanted = Math.min(count, MAX_HOMEWORK_PUZZLES - picked.length);

  const add = useAction(async () => {
    // A draw knows nothing of what this page has seen, and may repeat all of it.
    const seen = [...picked.map(({ id }) => id), ...dropped];
    const enough = Math.min(wanted + seen.length, MAX_HOMEWORK_PUZZLES);
    const { puzzles } = await client.homework.choices({ id: groupId, game, rating, count: enough });
    const fresh = puzzles
      .filter(({ id }) => !seen.includes(id))
      .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));
    if (fresh.length < wanted) toast(t('runOut'), 'warning');
    onChange((latest) => [...latest, ...fresh.slice(0, wanted)]);
  });

  function drop({ id }: PuzzleChoice): void {
    setDraw({ ...draw, dropped: [...dropped, id] });
    onChange((latest) => latest.filter((puzzle) => puzzle.id !== id));
  }

  return (
    <Section title={t('puzzles')} lead={t('puzzlesLead', { most: MAX_HOMEWORK_PUZZLES })}>
      <div className="flex flex-wrap items-end gap-3">
        <Field label={t('level')} className="grow basis-40 sm:max-w-56">
          <Select value={rating} onChange={({ target }) => setDraw({ ...draw, rating: Number(target.value) })}>
            {Object.entries(LEVELS).map(([level, near]) => (
              <option key={level} value={near}>
                {t(`levels.${level}`)} ({near})
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t('count')} className="w-28">
          <Select value={count} onChange={({ target }) => setDraw({ ...draw, count: Number(target.value) })}>
            <Choices values={COUNTS} label={String} />
          </Select>
        </Field>
        <Button
          variant="accent"
          icon={<Plus />}
          className="max-sm:w-full"
          disabled={wanted === 0}
          loading={add.isPending}
          onClick={() => add.mutate()}
        >
          {t('add')}
        </Button>
      </div>
      {picked.length === 0 ? (
        <Empty icon={<Puzzle />} title={t('nonePicked')} />
      ) : (
        <PuzzleTiles
          game={game}
          puzzles={picked}
          corner={(at, puzzle) => (
            <IconButton label={t('drop', { number: at + 1 })} icon={<X />} onClick={() => drop(puzzle)} />
          )}
        />
      )}
    </Section>
  );
}
