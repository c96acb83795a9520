import type { Seat } from '@ludoteca/engine';
import { formatDuration } from '@ludoteca/ui';
import clsx from 'clsx';
import { Shield, Wind } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { UNIT } from '../../rules/arithmetic';
import { placesOf, totalMs } from '../../rules/progress';
import { POINTS_PER_COIN } from '../../rules/rewards';
import { isOnGrid, type RaceAssets, type RaceState, ticksToMs } from '../../rules/state';
import { carried } from '../../rules/supplies';
import { INK, PAINTS } from '../art/colours';
import { CourseMap } from '../art/course-map';
import { useText } from '../text';
import { LOW_OXYGEN_TICKS } from './happenings';

export interface RaceView {
  state: RaceState;
  assets: RaceAssets;
  followed: Seat;
}

const glass = 'rounded-xl bg-[#071a33]/75';

export function Hud({ state, assets, followed, title }: RaceView & { title: string }): ReactNode {
  const t = useText();
  const [submarine, craft] = [state.submarines[followed], assets.crafts[followed]];
  if (!submarine || !craft) return null;
  const { plan, checkpoints, beacons } = assets.courseOf(state.course);
  const { goal } = plan;
  const { specs } = craft;
  const clockTicks = state.phase === 'briefing' ? 0 : (submarine.wreckTick || state.tick) - state.startTick;
  const lap = Math.floor(submarine.splits.length / checkpoints.length) + 1;

  return (
    <div className="pointer-events-none absolute inset-x-2 top-2 flex flex-wrap items-start justify-between gap-1.5">
      <div className={clsx(glass, '@max-md:w-full @xl:w-60 w-44 px-2.5 py-1.5')}>
        <p className="truncate font-bold text-xs">{title}</p>
        <div className="grid @max-md:grid-cols-2 gap-x-3">
          <Gauge
            label={t('specs.hull')}
            icon={<Shield />}
            share={submarine.hull / specs.hull}
            low={submarine.hull < specs.hull / 4}
            tint="bg-[#ffb347]"
          />
          <Gauge
            label={t('specs.oxygen')}
            icon={<Wind />}
            share={submarine.oxygen / specs.oxygen}
            low={submarine.oxygen < LOW_OXYGEN_TICKS}
            tint="bg-[#7fe3ff]"
          />
        </div>
      </div>
      <dl className={clsx(glass, 'flex @max-md:w-full justify-around @xl:gap-4 gap-3 px-3 py-1.5')}>
        <Reading
          label={t('hud.points')}
          value={submarine.banked * POINTS_PER_COIN}
          of={goal.type === 'expedition' ? goal.coins * POINTS_PER_COIN : 0}
        />
        <Reading label={t('hud.time')} value={formatDuration(totalMs(submarine) ?? ticksToMs(clockTicks), 1)} />
        {goal.type === 'race' ? (
          <>
            <Reading label={t('hud.lap')} value={Math.min(lap, goal.laps)} of={goal.laps} />
            <Reading
              label={t('hud.place')}
              value={isOnGrid(state) ? '–' : placesOf(state.submarines)[followed]}
              of={state.submarines.length}
            />
          </>
        ) : (
          <Reading label={t('specs.cargo')} value={carried(submarine)} of={specs.cargo} />
        )}
        {beacons.length > 0 && (
          <Reading label={t('hud.beacons')} value={submarine.beacons.length} of={beacons.length} />
        )}
      </dl>
    </div>
  );
}

function Gauge(props: { label: string; icon: ReactNode; share: number; low: boolean; tint: string }): ReactElement {
  const percent = Math.ceil(props.share * 100);
  return (
    <div title={props.label} className={clsx('flex items-center gap-1.5 [&>svg]:size-4', props.low && 'animate-pulse')}>
      {props.icon}
      <meter aria-label={props.label} value={percent} max={100} className="sr-only" />
      <span className="h-2.5 flex-1 overflow-hidden rounded-full bg-white/20">
        <span
          className={clsx('block h-full', props.low ? 'bg-[#ff6b5e]' : props.tint)}
          style={{ width: `${percent}%` }}
        />
      </span>
      <span aria-hidden className="w-7 text-right font-extrabold text-sm tabular-nums">
        {percent}
      </span>
    </div>
  );
}

function Reading({ label, value, of }: { label: string; value: ReactNode; of?: number }): ReactElement {
  return (
    <div className="text-center">
      <dt className="font-bold text-xs text-white/85 uppercase">{label}</dt>
      <dd className="font-extrabold lg:text-2xl text-lg tabular-nums leading-tight">
        {value}
        {of ? <span className="text-sm text-white/85">/{of}</span> : null}
      </dd>
    </div>
  );
}

export function Minimap({ state, assets, followed }: RaceView): ReactElement {
  const { plan, beacons } = assets.courseOf(state.course);
  // Long courses get a wider map, and dots keep one size on every map.
  const widthRem = Math.min(17, 7.5 * Math.sqrt(plan.width / plan.depth));
  const dot = plan.width / widthRem / 4;
  const seats = [...state.submarines.entries()].sort(([a], [b]) => Number(a === followed) - Number(b === followed));
  return (
    <div
      className={clsx(glass, 'pointer-events-none absolute right-2 bottom-2 max-w-[min(42cqw,50cqh)] p-1')}
      style={{ width: `${widthRem}rem` }}
    >
      <CourseMap id={state.course} className="w-full rounded-lg opacity-90">
        {[...beacons.entries()].map(([index, { x, y }]) => (
          <circle
            key={index}
            cx={x / UNIT}
            cy={y / UNIT}
            r={dot}
            stroke="#ffe680"
            strokeWidth={dot / 2}
            fill={state.submarines[followed]?.beacons.includes(index) ? '#ffe680' : INK}
          />
        ))}
        {seats.map(([seat, { x, y }]) => (
          <circle
            key={seat}
            cx={x / UNIT}
            cy={y / UNIT}
            r={seat === followed ? dot * 1.3 : dot * 0.9}
            fill={PAINTS[assets.crafts[seat]?.paint.body ?? 'white']}
            stroke={seat === followed ? '#fff' : INK}
            strokeWidth={dot * 0.45}
          />
        ))}
      </CourseMap>
    </div>
  );
}
