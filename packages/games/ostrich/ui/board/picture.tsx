import type { ReactElement } from 'react';
import type { ScreenProps } from '../props';
import { Board } from './board';
import { groundOf } from './geometry';

export function Picture({ match: { view } }: Pick<ScreenProps, 'match'>): ReactElement {
  const ground = groundOf(view.race.track);
  return (
    <div style={{ width: `${100 * Math.min(1, ground.width / ground.height)}%` }}>
      <Board ground={ground} race={view.race} />
    </div>
  );
}
