import { Loaded, Section } from '@ludoteca/ui';
import type { ReactNode } from 'react';
import type { Garage } from '../../rules/loadout';
import { useText } from '../text';
import { type GarageState, useGarage } from './garage';
import { ModelPicker } from './model-picker';

/** Has a newcomer pick a submarine before anything else. */
export function WithSubmarine({ children }: { children(garage: Garage, state: GarageState): ReactNode }): ReactNode {
  const t = useText();
  const state = useGarage();
  if (state.garage) return children(state.garage, state);
  return (
    <Loaded query={state.query}>
      {() => (
        <Section title={t('workshop.pick')} lead={t('workshop.pickLead')}>
          <ModelPicker garage={null} onPick={(model) => state.change({ model })} />
        </Section>
      )}
    </Loaded>
  );
}
