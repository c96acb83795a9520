'use client';

import type { Frame } from '@ludoteca/engine';
import { Card } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef, useState } from 'react';
import type { FighterPack, StagePack } from '../../pack/model';
import type { Fight } from '../../rules/state';
import { Cabinet } from '../cabinet';
import { PracticeCard, PracticeView } from '../modes/practice-tools';
import { usePractice } from '../modes/use-practice';
import { MoveLists } from '../move-list';

const LINES_KEPT = 60;

interface Line {
  serial: number;
  text: string;
  isError: boolean;
}

/** Training with a log of the fighter's states, variables and script errors. */
export function Live({ fighter, stage }: { fighter: FighterPack; stage: StagePack }): ReactElement {
  const t = useTranslations('games.fighter');
  const [lines, setLines] = useState<readonly Line[]>([]);
  const last = useRef('');
  const log = (text: string, isError: boolean) =>
    setLines((kept) => [{ serial: (kept[0]?.serial ?? 0) + 1, text, isError }, ...kept].slice(0, LINES_KEPT));
  const onError = (error: unknown) => log(error instanceof Error ? error.message : String(error), true);
  const practice = usePractice(fighter, fighter, stage, onError);

  function onFrame({ state: { tick, fighters } }: Frame<Fight>): void {
    const [{ state, vars }] = fighters;
    const text = [state, ...Object.entries(vars).map(([name, value]) => `${name}=${value}`)].join(' ');
    if (text !== last.current) log(`${tick} ${text}`, false);
    last.current = text;
  }

  const panel = (
    <>
      <Card>
        <h2 className="text-base">{t('preview.log')}</h2>
        <div
          role="log"
          aria-live="off"
          aria-label={t('preview.log')}
          className="h-36 overflow-y-auto font-mono text-xs"
        >
          {lines.map(({ serial, text, isError }) => (
            <p key={serial} className={clsx(isError && 'font-bold text-danger')}>
              {text}
            </p>
          ))}
        </div>
      </Card>
      <PracticeCard practice={practice} />
      <MoveLists packs={[fighter]} />
    </>
  );
  return (
    <Cabinet panel={panel}>
      <PracticeView {...{ practice, onFrame }} />
    </Cabinet>
  );
}
