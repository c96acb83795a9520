import { Stage } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef, useState } from 'react';
import type { OstrichAction } from '../rules';
import type { Ostrich } from '../rules/race';
import { Board } from './board/board';
import { groundOf } from './board/geometry';
import { choicesOf } from './choices';
import { Players } from './panel/players';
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
  const [{ ground, track }] = useState(() => ({ ground: groundOf(race.track), track: race.track }));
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
  const panel = (
    <>
      {isRacing && (
        <TurnCard {...props} isMine={isMine} choice={choice} hasChoices={choices.length > 0} onAct={onAct} />
      )}
      {prediction && !reveal && (
        <PredictionCard
          key={match.seat}
          prediction={prediction}
          title={mode === 'replay' ? t('prediction.theirs', { name }) : t('prediction.yours')}
          owner={match.ownSeats.length > 1 ? name : null}
        />
      )}
      {reveal ? <Scores reveal={reveal} names={names} /> : <Players {...props} />}
    </>
  );
  const aspect = ground.width / ground.height;
  return (
    <Stage aspect={aspect} panel={panel} aside={aside}>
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
    </Stage>
  );
}
