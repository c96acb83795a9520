import { Clock } from '@ludoteca/ui';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { OPENING_POINTS } from '../../rules/judge';
import { positionIn } from '../../rules/view';
import type { Objection } from '../desk/moves';
import { type Text, useText } from '../text';
import { Pool } from './players';
import { isMyTurn, type ScreenProps } from './props';
import type { Hint } from './use-hint';
import type { Turn } from './use-turn';

interface StatusBarProps {
  screen: ScreenProps;
  turn: Turn;
  hint: Hint | null;
  objection: Objection | null;
}

const TONES = { quiet: 'text-muted', plain: 'text-ink', good: 'text-success', bad: 'text-danger' };

/** What to do now, then the turn number, the pool and the clock. */
export function StatusBar(props: StatusBarProps): ReactElement {
  const t = useText();
  const { view, status } = props.screen.match;
  const [tone, text] = statusOf(t, props);
  return (
    <div className="@container flex h-9 items-center gap-2.5 pl-1 sideways:h-auto sideways:flex-wrap sideways:gap-y-0">
      <p
        role="status"
        className={clsx(
          'line-clamp-2 min-w-0 flex-1 font-bold text-[13px] leading-tight @lg:text-base',
          'sideways:order-last sideways:h-9 sideways:basis-full sideways:text-sm sideways:leading-tight',
          TONES[tone],
        )}
      >
        {text}
      </p>
      <span className="flex flex-col text-right sideways:mr-auto sideways:flex-row sideways:gap-3 text-xs text-muted leading-tight @lg:mr-2 @lg:flex-row @lg:gap-3 @lg:text-sm">
        {view.rounds > 1 && <span>{t('roundOf', { round: view.round, rounds: view.rounds })}</span>}
        <span>{t('turn', { turn: view.turn })}</span>
      </span>
      <Pool size={view.poolSize} />
      {view.turnSeconds !== null && status === 'active' && props.screen.mode !== 'replay' && (
        <TurnClock {...props.screen} />
      )}
    </div>
  );
}

function statusOf(t: Text, { screen, turn, hint, objection }: StatusBarProps): [keyof typeof TONES, string] {
  const { match, names } = screen;
  const { view } = match;
  if (objection) return ['bad', t(`refusals.${objection}`)];
  if (view.toPlay === null || match.status !== 'active') return ['quiet', t('status.over')];
  if (match.paused) return ['quiet', t('paused.title')];
  if (!isMyTurn(screen)) return ['quiet', t('status.waiting', { name: names[view.toPlay] ?? '' })];
  if (turn.isInvalid) return ['bad', t(turn.isRunningOut ? 'status.penaltyLooms' : 'status.invalid')];
  const points = { points: turn.openingPoints, needed: OPENING_POINTS };
  const { opened } = positionIn(view, match.seat);
  if (turn.verdict === 'ready') return ['good', t(opened ? 'status.ready' : 'status.openingReady', points)];
  if (hint && hint.play !== undefined) return ['plain', t('status.hint', { count: hint.play?.laid.length ?? 0 })];
  if (view.poolSize === 0 && !view.playOn) return ['plain', t('status.lastChance')];
  return ['plain', t(opened ? 'status.yourTurn' : 'status.opening', points)];
}

function TurnClock({ match: { view }, now }: ScreenProps): ReactElement {
  const t = useText();
  const deadline = view.phase === 'turn' ? view.deadline : null;
  const remainingMs = deadline === null ? (view.turnSeconds ?? 0) * 1000 : deadline - now();
  return <Clock size="sm" label={t('clock')} remainingMs={remainingMs} running={deadline !== null} />;
}
