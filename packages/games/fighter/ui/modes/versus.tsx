'use client';

import { Button, ButtonLink } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { FighterPack } from '../../pack/model';
import type { Options } from '../../rules/options';
import { both } from '../../rules/state';
import { Cabinet } from '../cabinet';
import { type Library, WithLibrary } from '../library';
import { MoveLists } from '../move-list';
import { Bout, type BoutResult, Verdict } from './bout';
import { FaceOff, mascots } from './face-off';
import { PreferencesCard, usePreferences } from './preferences';

type Step =
  { at: 'title' } | { at: 'bout'; again?: Pick<Options, 'fighters' | 'stage'> } | { at: 'verdict'; result: BoutResult };

function Versus({ library }: { library: Library }): ReactElement {
  const t = useTranslations('games.fighter');
  const [{ rival, difficulty }] = usePreferences();
  const [step, setStep] = useState<Step>({ at: 'title' });
  const [cast, setCast] = useState<readonly FighterPack[]>([]);

  return (
    <Cabinet
      isTitle={step.at === 'title'}
      panel={step.at === 'bout' ? <MoveLists packs={cast} /> : <PreferencesCard withRival />}
    >
      {step.at === 'title' && (
        <FaceOff
          title={t('pages.versus.title')}
          packs={mascots(library.roster)}
          actions={
            <>
              <Button variant="accent" onClick={() => setStep({ at: 'bout' })}>
                {t('start')}
              </Button>
              <ButtonLink variant="secondary" href="/games/fighter">
                {t('versus.online')}
              </ButtonLink>
            </>
          }
        />
      )}
      {step.at === 'bout' && (
        <Bout
          library={library}
          rival={rival === 'computer' ? difficulty : null}
          {...step.again}
          onCast={setCast}
          onOver={(result) => setStep({ at: 'verdict', result })}
          onQuit={() => setStep({ at: 'title' })}
        />
      )}
      {step.at === 'verdict' && (
        <Verdict
          result={step.result}
          actions={
            <>
              <Button
                variant="accent"
                onClick={() =>
                  setStep({
                    at: 'bout',
                    again: { fighters: both(step.result.packs, ({ id }) => id), stage: step.result.stage },
                  })
                }
              >
                {t('versus.again')}
              </Button>
              <Button variant="secondary" onClick={() => setStep({ at: 'bout' })}>
                {t('versus.change')}
              </Button>
            </>
          }
        />
      )}
    </Cabinet>
  );
}

export default function VersusPage(): ReactElement {
  return <WithLibrary>{(library) => <Versus library={library} />}</WithLibrary>;
}
