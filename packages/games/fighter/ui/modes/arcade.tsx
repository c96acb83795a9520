'use client';

import { Button, Card, Loaded, useSave } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { FighterPack } from '../../pack/model';
import { Portrait, Posed } from '../art/pictures';
import { Cabinet, Curtain } from '../cabinet';
import { type Library, WithLibrary } from '../library';
import { MoveLists } from '../move-list';
import { usePackText } from '../pack-text';
import { Picker } from '../select/picker';
import { type ArcadeRun, type ArcadeSave, afterWin, resumable, startRun, waiting } from './arcade-run';
import { Bout, type BoutResult, Verdict } from './bout';
import { FaceOff, mascots } from './face-off';
import { anyRandom, randomStage } from './local-session';
import { PreferencesCard, usePreferences } from './preferences';
import { ARCADE_SLOT, useProgress } from './use-progress';

type Step =
  | { at: 'title' | 'pick' | 'switch' | 'face-off' }
  | { at: 'bout'; stage: string }
  | { at: 'won' | 'lost'; result: BoutResult }
  | { at: 'ending'; hero: FighterPack; continues: number };

function Endings({ roster, cleared }: { roster: Library['roster']; cleared: readonly string[] }): ReactElement {
  const t = useTranslations('games.fighter');
  const earned = roster.filter(({ id }) => cleared.includes(id));
  return (
    <Card className="grid gap-2">
      <h2 className="text-base">{t('arcade.endings', { count: earned.length, total: roster.length })}</h2>
      <div className="flex flex-wrap gap-2">
        {roster.map((pack) => (
          <div
            key={pack.id}
            title={pack.name}
            className={clsx('overflow-hidden rounded-lg', !earned.includes(pack) && 'opacity-40 grayscale')}
            style={{ background: pack.colour }}
          >
            <Portrait pack={pack} className="size-12" />
          </div>
        ))}
      </div>
    </Card>
  );
}

function Arcade({ library, saved }: { library: Library; saved: ArcadeSave }): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const [{ difficulty }] = usePreferences();
  const [save, store] = useProgress(saved);
  const [step, setStep] = useState<Step>({ at: 'title' });
  const { roster, stages } = library;
  const ids = roster.map(({ id }) => id);
  const run = resumable(save, ids);
  const named = (id: string) => roster.find((pack) => pack.id === id) ?? roster[0];
  const cast = run ? ([named(run.fighter), named(run.opponent)] as const) : mascots(roster);
  const option = (label: string, next: Step, main = false) => (
    <Button variant={main ? 'accent' : 'secondary'} onClick={() => setStep(next)}>
      {label}
    </Button>
  );

  function play(next: ArcadeRun): void {
    store({ ...save, run: next });
    setStep({ at: 'face-off' });
  }

  function finish(played: ArcadeRun, result: BoutResult): void {
    const won = result.winner === 0;
    const next = won
      ? afterWin(save, played, ids, anyRandom())
      : { ...save, run: { ...played, continues: played.continues + 1 } };
    store(next);
    setStep(
      next.run ? { at: won ? 'won' : 'lost', result } : { at: 'ending', hero: cast[0], continues: played.continues },
    );
  }

  const menus = (
    <>
      <PreferencesCard />
      <Endings roster={roster} cleared={save.cleared} />
    </>
  );
  return (
    <Cabinet
      isTitle={step.at === 'title'}
      panel={step.at === 'bout' || step.at === 'face-off' ? <MoveLists packs={cast} /> : menus}
    >
      {step.at === 'title' && (
        <FaceOff
          title={t('pages.arcade.title')}
          packs={cast}
          actions={
            <>
              {run && option(t('arcade.resume', { name: cast[0].name }), { at: 'face-off' }, true)}
              {option(t(run ? 'arcade.new' : 'start'), { at: 'pick' }, !run)}
            </>
          }
        />
      )}
      {(step.at === 'pick' || step.at === 'switch') && (
        <Picker
          title={t('select.fighters')}
          roster={roster}
          onPick={({ id }) =>
            play(run && step.at === 'switch' ? { ...run, fighter: id } : startRun(id, ids, anyRandom()))
          }
        />
      )}
      {step.at === 'face-off' && run && (
        <FaceOff
          title={t('arcade.bout', {
            number: run.beaten.length + 1,
            total: run.beaten.length + 1 + waiting(run, ids).length,
          })}
          packs={cast}
          actions={option(t('fight'), { at: 'bout', stage: randomStage(stages) }, true)}
        />
      )}
      {step.at === 'bout' && run && (
        <Bout
          {...{ library, rival: difficulty, stage: step.stage }}
          fighters={[run.fighter, run.opponent]}
          onOver={(result) => finish(run, result)}
          onQuit={() => setStep({ at: 'title' })}
        />
      )}
      {step.at === 'won' && (
        <Verdict result={step.result} actions={option(t('arcade.next'), { at: 'face-off' }, true)} />
      )}
      {step.at === 'lost' && (
        <Verdict
          title={t('arcade.defeat')}
          result={step.result}
          actions={
            <>
              {option(t('arcade.continue'), { at: 'face-off' }, true)}
              {option(t('arcade.switch'), { at: 'switch' })}
              {option(t('pause.quit'), { at: 'title' })}
            </>
          }
        />
      )}
      {step.at === 'ending' && (
        <Curtain
          solid
          title={t('arcade.ending')}
          picture={<Posed pack={step.hero} state="win" density={2} />}
          actions={option(t('done'), { at: 'title' }, true)}
        >
          <p>{text(step.hero.ending) || t('arcade.plainEnding', { name: step.hero.name })}</p>
          <p className="font-extrabold text-lamp">{t('arcade.continues', { count: step.continues })}</p>
        </Curtain>
      )}
    </Cabinet>
  );
}

export default function ArcadePage(): ReactElement {
  const saved = useSave(ARCADE_SLOT, { gcTime: 0 });
  return (
    <WithLibrary>
      {(library) => <Loaded query={saved}>{(save) => <Arcade library={library} saved={save} />}</Loaded>}
    </WithLibrary>
  );
}
