import { TICKS_PER_SECOND } from '@ludoteca/engine';
import type { RulesProps } from '@ludoteca/ui/game';
import type { ReactElement } from 'react';
import type { Options } from '../../rules';
import { isDive } from '../../rules/courses';
import { POINTS_PER_RIVAL_BEATEN } from '../../rules/rewards';
import { GRACE_TICKS } from '../../rules/state';
import { Legend } from '../art/legend';
import { useText } from '../text';
import { Story } from './story';

const TOPICS = ['steer', 'checkpoints', 'hull', 'oxygen', 'currents', 'wheels', 'coins', 'beacons'] as const;

const NOT_IN: Record<'race' | 'expedition', readonly string[]> = {
  race: ['beacons'],
  expedition: ['checkpoints', 'coins'],
};

export function Rules({ match }: RulesProps): ReactElement {
  const t = useText();
  const course = (match?.options as Options | undefined)?.course;
  const kind = course && (course !== 'random' && isDive(course) ? 'expedition' : 'race');
  const topics = TOPICS.filter((topic) => !kind || !NOT_IN[kind].includes(topic));
  return (
    <>
      {kind !== 'expedition' && <p>{t('rules.aim', { seconds: GRACE_TICKS / TICKS_PER_SECOND })}</p>}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] gap-4 py-2">
        {topics.map((topic) => (
          <div key={topic} className="flex items-start gap-3">
            <Legend topic={topic} className="w-24 shrink-0 rounded-xl sm:w-28" />
            <p className="leading-snug">
              <strong className="block">{t(`rules.${topic}.title`)}</strong>
              {t(`rules.${topic}.text`, { bonus: POINTS_PER_RIVAL_BEATEN })}
            </p>
          </div>
        ))}
      </div>
      <h2>{t('pages.workshop.title')}</h2>
      <p>{t('rules.workshop')}</p>
      {kind !== 'expedition' && (
        <>
          <h2>{t('pages.trials.title')}</h2>
          <p>{t('rules.trials')}</p>
        </>
      )}
    </>
  );
}

export function About(): ReactElement {
  const t = useText();
  return (
    <>
      <p>{t('about')}</p>
      <h2>{t('story.title')}</h2>
      <Story />
    </>
  );
}
