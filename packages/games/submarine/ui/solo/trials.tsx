import { Section, Switch, useGameSettings } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { CIRCUITS } from '../../rules/courses';
import { isUpgraded } from '../../rules/craft';
import { boardId } from '../../rules/rewards';
import { Dock } from '../pages/dock';
import { GAME, useText } from '../text';
import { ownedLevels, useShop } from '../workshop/garage';
import { WithSubmarine } from '../workshop/with-submarine';
import { BestTimes } from './best-times';
import { CourseCard } from './course-card';
import { LaunchButton } from './launch-button';

export function Trials(): ReactElement {
  const t = useText();
  const shop = useShop();
  const [{ upgrades }, update] = useGameSettings(GAME, { upgrades: true });
  return (
    <Dock page="trials">
      <WithSubmarine>
        {({ model }, { saving }) => {
          const hasUpgrades = isUpgraded(ownedLevels(shop.data, model));
          const upgraded = hasUpgrades && upgrades;
          return (
            <Section
              title={t('pages.trials.title')}
              lead={t(upgraded ? 'solo.upgradedBoards' : 'solo.stockBoards')}
              actions={
                hasUpgrades && (
                  <Switch
                    label={t('solo.useUpgrades')}
                    checked={upgrades}
                    onCheckedChange={(on) => update({ upgrades: on })}
                  />
                )
              }
            >
              <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
                {CIRCUITS.map((course) => (
                  <CourseCard key={course} id={course}>
                    <BestTimes board={boardId(course, upgraded)} />
                    <LaunchButton options={{ course, upgrades }} disabled={saving}>
                      {t('solo.race')}
                    </LaunchButton>
                  </CourseCard>
                ))}
              </div>
            </Section>
          );
        }}
      </WithSubmarine>
    </Dock>
  );
}
