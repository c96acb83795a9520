import type { Seat } from '@ludoteca/engine';
import { Card, formatDuration } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { placesOf, totalMs } from '../../rules/progress';
import { isOnGrid, type Submarine } from '../../rules/state';
import { SubmarineFigure } from '../art/figures';
import { useText } from '../text';
import type { RaceView } from './hud';

interface StandingsProps extends RaceView {
  names: readonly string[];
  /** The seats that the camera may be sent to. */
  followable: readonly Seat[];
  onFollow(seat: Seat): void;
}

const ROW_REM = 2.75;

/** Rows keep their order in the page and slide to their places, so an overtake never moves the keyboard's focus. */
export function Standings({ state, assets, followed, names, followable, onFollow }: StandingsProps): ReactElement {
  const t = useText();
  const places = placesOf(state.submarines);
  const order = [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));

  function note(submarine: Submarine): string {
    if (state.phase === 'briefing') return submarine.ready ? t('standings.ready') : '';
    if (submarine.status === 'wrecked') return t('standings.wrecked');
    const total = totalMs(submarine);
    if (total !== null) return formatDuration(total, 2);
    const last = submarine.splits.length - 1;
    const leader = Math.min(...state.submarines.map(({ splits }) => splits[last] ?? Number.POSITIVE_INFINITY));
    const gapMs = (submarine.splits[last] ?? leader) - leader;
    return gapMs > 0 ? t('standings.gap', { seconds: gapMs / 1000 }) : '';
  }

  return (
    <Card flush className="shrink-0">
      <ul aria-label={t('standings.title')} className="relative" style={{ height: `${places.length * ROW_REM}rem` }}>
        {[...state.submarines.entries()].map(([seat, submarine]) => {
          const craft = assets.crafts[seat];
          return (
            <li
              key={seat}
              className="absolute inset-x-0 transition-transform"
              style={{ translate: `0 ${order.indexOf(seat) * ROW_REM}rem` }}
            >
              <button
                type="button"
                aria-pressed={seat === followed}
                disabled={!followable.includes(seat)}
                onClick={() => onFollow(seat)}
                className="flex h-11 w-full items-center gap-2 px-3 text-left -outline-offset-2 enabled:hover:bg-sunken aria-pressed:bg-accent-soft"
              >
                <span className="w-4 font-extrabold tabular-nums">{isOnGrid(state) ? '' : places[seat]}</span>
                {craft && <SubmarineFigure {...craft} className="w-11 shrink-0" />}
                <span className="flex-1 truncate font-bold">{names[seat]}</span>
                <span className="text-muted text-sm tabular-nums">{note(submarine)}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
