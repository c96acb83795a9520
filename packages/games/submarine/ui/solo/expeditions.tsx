import { Loaded, Section } from '@ludoteca/ui';
import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import { DIVES } from '../../rules/courses';
import { boardId, diveTally } from '../../rules/rewards';
import { Dock } from '../pages/dock';
import { useText } from '../text';
import { WithSubmarine } from '../workshop/with-submarine';
import { BestTimes } from './best-times';
import { CourseCard } from './course-card';
import { LaunchButton } from './launch-button';
import { useTallies } from './records';

export function Expeditions(): ReactElement {
  const tallies = useTallies();
  return (
    <Dock page="expeditions">
      <WithSubmarine>
        {(_, { saving }) => <Loaded query={tallies}>{(counts) => <Dives counts={counts} disabled={saving} />}</Loaded>}
      </WithSubmarine>
    </Dock>
  );
}

function Dives({ counts, disabled }: { counts: Record<string, number>; disabled: boolean }): ReactElement {
  const t = useText();
  const done = DIVES.filter((dive) => counts[diveTally(dive)]).length;
  return (
    <Section title={t('pages.expeditions.title')} lead={t('solo.divesDone', { done, of: DIVES.length })}>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {DIVES.map((course) => {
          const times = counts[diveTally(course)] ?? 0;
          return (
            <CourseCard key={course} id={course}>
              <p className="flex items-center gap-1.5 font-bold text-sm [&>svg]:size-5">
                {times > 0 ? <CircleCheck className="text-success" /> : <CircleDashed className="text-muted" />}
                {t('solo.completed', { times })}
              </p>
              <BestTimes board={boardId(course, true)} />
              <LaunchButton options={{ course, upgrades: true }} disabled={disabled}>
                {t('solo.dive')}
              </LaunchButton>
            </CourseCard>
          );
        })}
      </div>
    </Section>
  );
}
