import { Button, Clock, PlayerPlate } from '@ludoteca/ui';
import { Stage, type TurnScreenProps } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Action, type Event, MOST_TAKEN, type View } from '../rules/rules';

const STONES_IN_A_ROW = 6;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

function Stone({ number }: { number: number }): ReactElement {
  const [x, y] = [(number - 1) % STONES_IN_A_ROW, Math.floor((number - 1) / STONES_IN_A_ROW)];
  return (
    <g transform={`translate(${10 + 20 * x} ${10 + 20 * y}) rotate(${number * 47})`}>
      <ellipse rx="8.5" ry="7" fill="#d9d2c4" stroke="#6f675a" />
      <ellipse cx="-2" cy="-2" rx="3.5" ry="2" fill="#f6f2e9" />
    </g>
  );
}

/** The same screen serves players, spectators and replays. */
export function Screen({ match, mode, names, aside, act, now }: TurnScreenProps<View, Action, Event>): ReactElement {
  const t = useTranslations('games.my-game');
  const { view, seat, toAct } = match;
  const isMyTurn = mode === 'play' && seat !== null && toAct.includes(seat);

  const players = [0, 1].map((each) => (
    <PlayerPlate key={each} name={names[each] ?? ''} active={toAct.includes(each)}>
      {toAct.includes(each) && <Clock remainingMs={view.deadline - now()} running={mode !== 'replay'} size="sm" />}
    </PlayerPlate>
  ));

  return (
    <Stage aside={aside} panel={players}>
      <div className="felt flex size-[100cqmin] flex-col gap-3 rounded-3xl p-[5cqmin]">
        <svg
          viewBox="0 0 120 100"
          role="img"
          aria-label={t('stonesLeft', { count: view.stones })}
          className="min-h-0 flex-1"
        >
          {upTo(view.stones).map((number) => (
            <Stone key={number} number={number} />
          ))}
        </svg>
        {mode === 'play' && (
          <div className="flex justify-center gap-2">
            {upTo(MOST_TAKEN).map((count) => (
              <Button
                key={count}
                variant="secondary"
                disabled={!isMyTurn || count > view.stones}
                onClick={() => act({ type: 'take', count })}
              >
                {t('take', { count })}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Stage>
  );
}
