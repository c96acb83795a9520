'use client';

import { Button, confirm, Segmented } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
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
import { playOut, randomStage } from './local-session';
import { Labelled, PreferencesCard, usePreferences } from './preferences';
import { type Tournament, useTournament } from './use-tournament';

const SIZES = Array.from({ length: MAX_FIELD - 1 }, (_, at) => at + 2);

interface Plan {
  format: Format;
  size: number;
}

interface ContestProps {
  library: Library;
  tournament: Tournament;
  /** Null ends it. */
  onChange(next: Tournament | null): void;
}

/** Plays out a bout that the player is not in, and shows only that it is being fought. */
function OthersBout({
  library,
  packs,
  onScore,
}: {
  library: Library;
  packs: Pair<FighterPack>;
  onScore(score: Pair<number>): void;
}): ReactElement {
  const t = useTranslations('games.fighter');
  const [{ rounds, roundSeconds, difficulty }] = usePreferences();
  const [hasFailed, setFailed] = useState(false);
  const fight = useEffectEvent((signal: AbortSignal) => {
    const options = { rounds, roundSeconds, fighters: both(packs, ({ id }) => id), stage: randomStage(library.stages) };
    playOut(library, options, difficulty, signal).then(onScore, () => setFailed(!signal.aborted));
  });
  useEffect(() => {
    const running = new AbortController();
    fight(running.signal);
    return () => running.abort();
  }, []);
  return <p role="status">{hasFailed ? t('stopped') : t('tournament.others')}</p>;
}

function Contest({ library, tournament, onChange }: ContestProps): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const [{ difficulty }] = usePreferences();
  const [stage, setStage] = useState<string>();
  const { format, size, rival, scores } = tournament;
  const field = tournament.field.flatMap((id) => library.roster.find((pack) => pack.id === id) ?? []);
  const isAlone = rival === 'computer';
  const addScore = (score: Pair<number>): void => onChange({ ...tournament, scores: [...scores, score] });

  if (field.length < size) {
    const seat = (isAlone ? field.length > 0 : field.length % 2) ? 1 : 0;
    const alonesTitle =
      field.length === 0 ? t('select.fighters') : t('tournament.pickRival', { number: field.length, total: size - 1 });
    return (
      <Cabinet>
        <Picker
          title={isAlone ? alonesTitle : t('tournament.pick', { number: field.length + 1, total: size })}
          {...{ roster: library.roster, seat, name: t('player', { number: seat + 1 }) }}
          onPick={(pack) => onChange({ ...tournament, field: [...tournament.field, pack.id] })}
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
  // The player's entrant comes first in any tie, and so takes the left.
  const isOthers = isAlone && next?.entrants[0] !== 0;
  async function end(): Promise<void> {
    const question = { title: t('tournament.quitTitle'), action: t('pause.quit'), danger: true };
    if (victor || scores.length === 0 || (await confirm(question))) onChange(null);
  }
  const leave = (label: string) => (
    <Button variant={victor ? 'accent' : 'secondary'} onClick={end}>
      {label}
    </Button>
  );
  return (
    <Cabinet panel={stage && packs ? <MoveLists packs={packs} /> : <BracketCard {...{ format, field, ties }} />}>
      {next && packs && !stage && (
        <FaceOff
          key={scores.length}
          title={t('tournament.round', { number: next.round })}
          packs={packs}
          actions={
            <>
              {!isOthers && (
                <Button variant="accent" onClick={() => setStage(randomStage(library.stages))}>
                  {t('fight')}
                </Button>
              )}
              {leave(t('pause.quit'))}
            </>
          }
        >
          {isOthers && <OthersBout library={library} packs={packs} onScore={addScore} />}
          {rival === 'person' && <p className="@max-lg:hidden">{t('tournament.sides')}</p>}
        </FaceOff>
      )}
      {packs && stage && (
        <Bout
          {...{ library, stage, rival: isAlone ? difficulty : null }}
          fighters={both(packs, ({ id }) => id)}
          onOver={({ winner, wins }) => {
            if (winner !== null) addScore(wins);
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

function Hall({ library }: { library: Library }): ReactElement {
  const t = useTranslations('games.fighter');
  const [plan, setPlan] = useState<Plan>({ format: 'knockout', size: 4 });
  const [{ rival }] = usePreferences();
  const [tournament, keep] = useTournament(library.roster);
  if (tournament) return <Contest library={library} tournament={tournament} onChange={keep} />;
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
    <Cabinet isTitle panel={panel}>
      <FaceOff
        title={t('pages.tournament.title')}
        packs={mascots(library.roster)}
        actions={
          <Button variant="accent" onClick={() => keep({ ...plan, rival, field: [], scores: [] })}>
            {t('start')}
          </Button>
        }
      />
    </Cabinet>
  );
}

export default function TournamentPage(): ReactElement {
  return <WithLibrary>{(library) => <Hall library={library} />}</WithLibrary>;
}
