'use client';

import { Button, IconButton } from '@ludoteca/ui';
import { usePauseWhenHidden } from '@ludoteca/ui/game';
import { Pause } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Level } from '../../bots/skills';
import type { FighterPack } from '../../pack/model';
import { packOf } from '../../rules/assets';
import type { Options } from '../../rules/options';
import { both, type Pair } from '../../rules/state';
import { Posed } from '../art/pictures';
import { Curtain } from '../cabinet';
import { FightView } from '../fight-view';
import type { Library } from '../library';
import { MatchPause, usePauseKey } from '../match-pause';
import { usePackText } from '../pack-text';
import { startLocal } from './local-session';
import { usePreferences } from './preferences';

export interface BoutResult {
  packs: Pair<FighterPack>;
  stage: string;
  wins: Pair<number>;
  /** Null for a draw. */
  winner: 0 | 1 | null;
}

interface BoutProps extends Partial<Pick<Options, 'fighters' | 'stage'>> {
  library: Library;
  /** The bot in the second seat, or null for a second person. */
  rival: Level | null;
  onCast?(packs: readonly FighterPack[]): void;
  onOver(result: BoutResult): void;
  onQuit(): void;
}

/** One match on this device, with its pause menu. Its settings are read once, as it starts. */
export function Bout({
  library,
  rival,
  fighters = [null, null],
  stage = null,
  onCast,
  onOver,
  onQuit,
}: BoutProps): ReactElement {
  const t = useTranslations('games.fighter');
  const [{ rounds, roundSeconds }] = usePreferences();
  const [session] = useState(() => startLocal(library, { rounds, roundSeconds, fighters, stage }, [null, rival]));
  const [paused, setPaused] = useState(false);
  const reported = useRef(false);
  const onInput = usePauseKey((key) => {
    // On a select screen, Start chooses.
    if (key === 'escape') setPaused(!paused);
    else if (session.run.state.round > 0) setPaused(true);
  });
  useEffect(() => {
    session.paused = paused;
  }, [session, paused]);
  useEffect(() => {
    const pause = () => setPaused(true);
    addEventListener('blur', pause);
    return () => removeEventListener('blur', pause);
  }, []);
  usePauseWhenHidden(!paused, () => setPaused(true));

  return (
    <>
      <FightView
        {...{ session, onInput, onCast }}
        names={[
          t('player', { number: 1 }),
          rival ? t('computer', { level: t(`bots.${rival}`) }) : t('player', { number: 2 }),
        ]}
        silent={paused}
        onFrame={({ state }) => {
          if (state.phase !== 'over' || reported.current) return;
          reported.current = true;
          const { assets } = session.world;
          const [first, second] = state.wins;
          onOver({
            packs: both(state.fighters, (fighter) => packOf(fighter, assets)),
            stage: assets.stages[state.stage]?.id ?? '',
            wins: state.wins,
            winner: first === second ? null : first > second ? 0 : 1,
          });
        }}
      />
      {paused ? (
        <MatchPause onResume={() => setPaused(false)}>
          <Button variant="secondary" onClick={onQuit}>
            {t('pause.quit')}
          </Button>
        </MatchPause>
      ) : (
        <div className="absolute bottom-1 left-1/2 -translate-x-1/2 opacity-70">
          <IconButton
            size="sm"
            variant="secondary"
            label={t('pause.pause')}
            icon={<Pause />}
            onClick={() => setPaused(true)}
          />
        </div>
      )}
    </>
  );
}

/** The winner, their score and their parting words. */
export function Verdict({
  result,
  actions,
  title,
}: {
  result: BoutResult;
  actions: ReactNode;
  title?: string;
}): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const { packs, wins, winner } = result;
  const victor = winner === null ? undefined : packs[winner];
  return (
    <Curtain
      solid
      title={title ?? (victor ? t('announce.wins', { name: victor.name }) : t('announce.draw'))}
      picture={
        victor && <Posed pack={victor} alternate={winner === 1 && packs[0] === packs[1]} state="win" density={2} />
      }
      actions={actions}
    >
      <p className="font-extrabold">{`${packs[0].name} ${wins[0]} – ${wins[1]} ${packs[1].name}`}</p>
      {victor?.quote && <q className="italic">{text(victor.quote)}</q>}
    </Curtain>
  );
}
