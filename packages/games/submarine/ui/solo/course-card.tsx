import { Badge, Card } from '@ludoteca/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Options } from '../../rules';
import { type CourseId, PLANS } from '../../rules/courses';
import { PALETTES } from '../art/colours';
import { CourseMap } from '../art/course-map';
import { courseName, useText } from '../text';

export function CourseCard({ id, children }: { id: CourseId; children?: ReactNode }): ReactElement {
  const t = useText();
  const { scenery, difficulty, goal, prize } = PLANS[id];
  const { sky, rock } = PALETTES[scenery];
  return (
    <Card flush role="group" aria-label={courseName(t, id)} className="flex flex-col">
      <div className="flex h-36 flex-col" style={{ background: rock[3] }}>
        <span className="min-h-0 flex-1" style={{ background: sky[1] }} />
        <CourseMap id={id} className="max-h-36 w-full shrink-0" />
        <span className="min-h-0 flex-1" />
      </div>
      <div className="flex flex-1 flex-col gap-2 p-4">
        <h3 className="text-xl">{courseName(t, id)}</h3>
        <p className="flex flex-wrap gap-1.5">
          <Badge tone={(['success', 'warning', 'danger'] as const)[difficulty - 1]}>
            {t(`difficulties.${difficulty}`)}
          </Badge>
          {goal.type === 'race' && <Badge>{t('solo.laps', { laps: goal.laps })}</Badge>}
          <Badge>{t('workshop.price', { price: prize })}</Badge>
        </p>
        <p className="flex-1 text-muted text-sm">{t(`courses.${id}.about`)}</p>
        {children}
      </div>
    </Card>
  );
}

export function OptionsPreview({ options }: { options: unknown }): ReactNode {
  const { course = 'random' } = options as Partial<Options>;
  return course !== 'random' && Object.hasOwn(PLANS, course) && <CourseCard id={course} />;
}
