import { Extras, Stage, useLayout } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef, useState } from 'react';
import type { OstrichAction } from '../rules';
import type { Ostrich } from '../rules/race';
import { Board } from './board/board';
import { useGround } from './board/use-ground';
import { choicesOf } from './choices';
import { Players, Renamer } from './panel/players';
import { PredictionCard } from './panel/prediction';
import { Scores } from './panel/scores';
import { TurnCard } from './panel/turn-card';
import type { ScreenProps } from './props';
import { useSounds } from './sounds';

export function Screen(props: ScreenProps): ReactElement {
  const t = useTranslations('games.ostrich');
  const { match, mode, names, events, act, aside } = props;
  const { race, dice, toAct, prediction, reveal } = match.view;
  // The track never changes, though every view brings a copy of it.
  const [track] = useState(race.track);
  const isWide = useLayout() === 'wide';
  const { ground, measure } = useGround(track, !isWide);
  const [choosing, setChoosing] = useState<{ turn: number; ostrich: Ostrich }>();
  const actedAt = useRef<number | null>(null);
  const isRacing = match.status === 'active';
  useSounds(events, isRacing && !match.paused);

  const isMine =
    mode === 'play' && isRacing && !match.paused && toAct !== null && toAct === match.seat && !match.standIns[toAct];
  const choices = isMine && dice ? choicesOf(race, dice) : [];
  const choice = choices.find(({ ostrich }) => choosing?.turn === match.turn && choosing.ostrich === ostrich);

  /** One action for each view, so that a double click cannot pass on dice that the player has yet to see. */
  async function onAct(action: OstrichAction): Promise<void> {
    if (actedAt.current === match.seq) return;
    actedAt.current = match.seq;
    if (!(await act(action))) actedAt.current = null;
  }

  const name = names[match.seat ?? 0] ?? '';
  const turn = isRacing && (
    <TurnCard {...props} isMine={isMine} choice={choice} hasChoices={choices.length > 0} onAct={onAct} />
  );
  const secret = prediction && !reveal && (
    <PredictionCard
      key={match.seat}
      prediction={prediction}
      title={mode === 'replay' ? t('prediction.theirs', { name }) : t('prediction.yours')}
      owner={match.ownSeats.length > 1 ? name : null}
    />
  );
  const players = !reveal && (isWide || isRacing || mode === 'replay') && <Players {...props} />;
  const scores = reveal && <Scores reveal={reveal} names={names} />;
  const controls = (
    <>
      {turn}
      {secret}
      {isWide && players}
      {isWide && scores}
      <Extras>{!reveal && <Renamer {...props} />}</Extras>
    </>
  );
  const aspect = ground.width / ground.height;
  return (
    <Stage aspect="fill" panel={!isWide && players} controls={controls} aside={aside}>
      <div ref={measure} className="absolute inset-0 -z-10" />
      <div style={{ width: `min(100cqw, ${100 * aspect}cqh)` }}>
        <Board
          ground={ground}
          race={{ ...race, track }}
          events={events}
          choices={choices}
          chosen={choice?.ostrich}
          onChoose={(ostrich) => setChoosing(ostrich === choice?.ostrich ? undefined : { turn: match.turn, ostrich })}
          onAct={onAct}
        />
      </div>
      {!isWide && scores && (
        <div className="absolute inset-x-1 top-1 max-h-[calc(100%-0.25rem)] overflow-y-auto rounded-2xl shadow-lifted">
          {scores}
        </div>
      )}
    </Stage>
  );
}
