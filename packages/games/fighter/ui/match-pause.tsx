'use client';

import type { Input } from '@ludoteca/engine';
import { Button } from '@ludoteca/ui';
import { isForPage } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { START } from '../rules/pad';
import { Curtain } from './cabinet';
import { ControlsButton } from './input/controls-card';

/** Start on one of two pads is read between reads of the other, so "let go" means not seen for this long. */
const RELEASE_MS = 250;

/** Calls back on Escape, or on Start in an input given to the function that it returns. */
export function usePauseKey(onPause: (key: 'escape' | 'start') => void): (input: Input) => void {
  const seenAtMs = useRef(0);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.code === 'Escape' && !event.repeat && !isForPage(event)) onPause('escape');
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const wasHeld = useRef(false);
  return (input) => {
    const nowMs = performance.now();
    if (input & START) {
      if (!wasHeld.current) onPause('start');
      [wasHeld.current, seenAtMs.current] = [true, nowMs];
    } else if (nowMs - seenAtMs.current > RELEASE_MS) wasHeld.current = false;
  };
}

export function MatchPause({ onResume, children }: { onResume(): void; children?: ReactNode }): ReactElement {
  const t = useTranslations('games.fighter');
  return (
    <Curtain
      title={t('pause.title')}
      actions={
        <>
          <Button variant="accent" onClick={onResume}>
            {t('pause.resume')}
          </Button>
          <ControlsButton />
          {children}
        </>
      }
    />
  );
}
