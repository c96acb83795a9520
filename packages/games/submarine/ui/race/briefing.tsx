import { TICKS_PER_SECOND } from '@ludoteca/engine';
import { Button } from '@ludoteca/ui';
import { Anchor } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PLANS } from '../../rules/courses';
import { BRIEFING_TICKS, type RaceState } from '../../rules/state';
import { Legend, type Topic } from '../art/legend';
import { courseName, useText } from '../text';
import { Overlay } from './overlay';

interface BriefingProps {
  state: RaceState;
  /** Absent for someone who is ready already, or only watches. */
  onReady?: () => void;
  tools?: ReactNode;
  children?: ReactNode;
}

export function Briefing({ state, onReady, tools, children }: BriefingProps): ReactElement {
  const t = useText();
  const { goal } = PLANS[state.course];
  const aim: Topic = goal.type === 'race' ? 'checkpoints' : goal.coins > 0 ? 'coins' : 'beacons';
  const waiting = state.submarines.filter(({ ready }) => !ready).length;
  const ticksLeft = state.deadline - state.tick;
  return (
    <Overlay label={t('briefing.title')}>
      <header>
        <h2 className="lg:text-3xl text-xl">{courseName(t, state.course)}</h2>
        <p className="max-lg:text-sm text-muted">
          {t(`courses.${state.course}.about`)} <strong className="text-ink">{t(`goals.${aim}`, { ...goal })}</strong>
        </p>
      </header>
      <ul className="grid gap-1.5 @xl:grid-cols-2 lg:grid-cols-4! lg:gap-3">
        {(['steer', aim, 'hull', 'oxygen'] as const).map((topic) => (
          <li key={topic} className="flex lg:flex-col max-lg:items-center gap-2 font-semibold text-sm leading-tight">
            <Legend topic={topic} className="max-lg:w-14 shrink-0 rounded-lg" />
            {t(`briefing.${topic}`)}
          </li>
        ))}
      </ul>
      {children}
      <footer className="flex flex-wrap items-center justify-between gap-2">
        <span className="any-pointer-coarse:hidden">{tools}</span>
        <p className="flex-1 text-muted text-sm">
          {ticksLeft <= BRIEFING_TICKS &&
            t('briefing.waiting', { waiting, seconds: Math.ceil(ticksLeft / TICKS_PER_SECOND) })}
        </p>
        {onReady && (
          <Button autoFocus variant="accent" size="lg" icon={<Anchor />} onClick={onReady}>
            {t('briefing.ready')}
          </Button>
        )}
      </footer>
    </Overlay>
  );
}
