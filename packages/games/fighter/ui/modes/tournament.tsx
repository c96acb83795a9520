'use client';

import { Button, Segmented } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { FighterPack } from '../../pack/model';
import { both, type Pair } from '../../rules/state';
import { Portrait, Posed } from '../art/pictures';
import { Cabinet, Curtain } from '../cabinet';
import { type Library, WithLibrary } from '../library';
import { MoveLists } from '../move-list';
import { usePackText } from '../pack-text';
import { Picker } from '../select/picker';
import { Bout } from './bout';
import { FORMATS, type Format, MAX_FIELD, progressOf } from './bracket';
import { BracketCard, entrantName } from './bracket-card';
import { FaceOff, mascots } from './face-off';
import { randomStage } from './local-session';
import { Labelled, PreferencesCard, usePreferences } from './preferences';

const SIZES = Array.from({ length: MAX_FIELD - 1 }, (_, at) => at + 2);

interface Plan {
  format: Format;
  size: number;
}

function Contest({ library, format, size, onEnd }: Plan & { library: Library; onEnd(): void }): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const [{ rival, difficulty }] = usePreferences();
  const [field, setField] = useState<readonly FighterPack[]>([]);
  const [scores, setScores] = useState<readonly Pair<number>[]>([]);
  const [stage, setStage] = useState<string>();

  if (field.length < size) {
    const seat = field.length % 2 ? 1 : 0;
    return (
      <Cabinet>
        <Picker
          title={t('tournament.pick', { number: field.length + 1, total: size })}
          {...{ roster: library.roster, seat, name: t('player', { number: seat + 1 }) }}
          onPick={(pack) => setField([...field, pack])}
        >
          <div className="flex justify-center gap-[0.5cqw]">
            {field.map((pack, entrant) => (
              <Portrait
                key={entrantName(field, entrant)}
                pack={pack}
                className="size-[5cqw] rounded-[1cqw] bg-white/15"
              />
            ))}
          </div>
        </Picker>
      </Cabinet>
    );
  }

  const { ties, champion } = progressOf(format, size, scores);
  const next = ties.find(({ score }) => !score);
  const packs = next && both(next.entrants, (entrant) => field[entrant] as FighterPack);
  const victor = champion === undefined ? undefined : field[champion];
  const leave = (label: string) => (
    <Button variant={victor ? 'accent' : 'secondary'} onClick={onEnd}>
      {label}
    </Button>
  );
  return (
    <Cabinet panel={stage && packs ? <MoveLists packs={packs} /> : <BracketCard {...{ format, field, ties }} />}>
      {next && packs && !stage && (
        <FaceOff
          title={t('tournament.round', { number: next.round })}
          packs={packs}
          actions={
            <>
              <Button variant="accent" onClick={() => setStage(randomStage(library.stages))}>
                {t('fight')}
              </Button>
              {leave(t('pause.quit'))}
            </>
          }
        >
          {rival === 'person' && <p className="@max-lg:hidden">{t('tournament.sides')}</p>}
        </FaceOff>
      )}
      {packs && stage && (
        <Bout
          {...{ library, stage, rival: rival === 'computer' ? difficulty : null }}
          fighters={both(packs, ({ id }) => id)}
          onOver={({ winner, wins }) => {
            if (winner !== null) setScores([...scores, wins]);
            setStage(undefined);
          }}
          onQuit={() => setStage(undefined)}
        />
      )}
      {victor && champion !== undefined && (
        <Curtain
          solid
          title={t('tournament.champion', { name: entrantName(field, champion) })}
          picture={<Posed pack={victor} state="win" density={2} />}
          actions={leave(t('done'))}
        >
          {victor.quote && <q className="italic">{text(victor.quote)}</q>}
        </Curtain>
      )}
    </Cabinet>
  );
}

function Tournament({ library }: { library: Library }): ReactElement {
  const t = useTranslations('games.fighter');
  const [plan, setPlan] = useState<Plan>({ format: 'knockout', size: 4 });
  const [started, setStarted] = useState(false);
  if (started) return <Contest {...plan} library={library} onEnd={() => setStarted(false)} />;
  const panel = (
    <PreferencesCard withRival>
      <Labelled label={t('tournament.format')}>
        <Segmented
          label={t('tournament.format')}
          value={plan.format}
          onChange={(format) => setPlan({ ...plan, format })}
          options={FORMATS.map((value) => ({ value, label: t(`tournament.${value}`) }))}
        />
      </Labelled>
      <Labelled label={t('tournament.size')}>
        <Segmented
          label={t('tournament.size')}
          value={plan.size}
          onChange={(size) => setPlan({ ...plan, size })}
          options={SIZES.map((value) => ({ value, label: value }))}
        />
      </Labelled>
    </PreferencesCard>
  );
  return (
    <Cabinet panel={panel}>
      <FaceOff
        title={t('pages.tournament.title')}
        packs={mascots(library.roster)}
        actions={
          <Button variant="accent" onClick={() => setStarted(true)}>
            {t('start')}
          </Button>
        }
      />
    </Cabinet>
  );
}

export default function TournamentPage(): ReactElement {
  return <WithLibrary>{(library) => <Tournament library={library} />}</WithLibrary>;
}
