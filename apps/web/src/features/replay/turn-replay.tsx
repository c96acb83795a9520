'use client';

import type { TurnGame, Viewer } from '@ludoteca/engine';
import { Select } from '@ludoteca/ui';
import type { TurnUi } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { ResultCard } from '../match/result-card';
import { type ReplayProps, refused } from './replay-props';
import { Scrubber, usePlayback } from './scrubber';
import { matchAt, turnFrames } from './turn-frames';

const STEP_MS = 1200;
const NO_EVENTS: readonly unknown[] = [];
const NO_DRAFTS = {};
const ignore = (): void => {};

export function TurnReplay({
  game,
  ui,
  file,
  match,
  names,
  tools,
}: ReplayProps & { game: TurnGame; ui: TurnUi }): ReactElement | null {
  const t = useTranslations('replay');
  const playback = usePlayback();
  const frames = useMemo(() => turnFrames(game, file), [game, file]);
  // Only a single step forward is animated.
  const [{ position, stepped, viewer }, setPlace] = useState({
    position: 0,
    stepped: false,
    viewer: (match.seat ?? 0) as Viewer,
  });
  const seek = useCallback(
    (to: number) => setPlace((from) => ({ ...from, position: to, stepped: to === from.position + 1 })),
    [],
  );
  const viewSeat = useCallback((seat: Viewer) => setPlace((from) => ({ ...from, viewer: seat, stepped: false })), []);

  const frame = frames[position];
  const shown = useMemo(() => frame && matchAt(match, frame, viewer), [match, frame, viewer]);
  const now = useCallback(() => shown?.match.time ?? 0, [shown]);
  const last = frames.length - 1;
  const { playing, speed, setPlaying } = playback;

  useEffect(() => {
    if (!playing) return;
    if (position === last) return setPlaying(false);
    const timer = setTimeout(() => seek(position + 1), (position === 0 ? STEP_MS / 4 : STEP_MS) / speed);
    return () => clearTimeout(timer);
  }, [playing, speed, position, last, seek, setPlaying]);

  if (!shown) return null;
  const aside = (
    <>
      <Scrubber playback={playback} position={position} last={last} stride={1} describe={String} seek={seek}>
        <Select
          aria-label={t('viewer')}
          value={viewer ?? ''}
          onChange={({ target }) => viewSeat(target.value === '' ? null : Number(target.value))}
        >
          <option value="">{t('asSpectator')}</option>
          {[...names.entries()].map(([seat, name]) => (
            <option key={seat} value={seat}>
              {t('asPlayer', { name })}
            </option>
          ))}
        </Select>
        {tools}
      </Scrubber>
      {position === last && <ResultCard match={match} names={names} />}
    </>
  );
  return (
    <ui.Screen
      mode="replay"
      match={shown.match}
      events={stepped ? shown.events : NO_EVENTS}
      names={names}
      aside={aside}
      now={now}
      viewSeat={viewSeat}
      drafts={NO_DRAFTS}
      sendDraft={ignore}
      act={refused}
      actUnasked={refused}
      command={refused}
    />
  );
}
