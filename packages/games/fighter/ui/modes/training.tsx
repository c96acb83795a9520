'use client';

import { Field, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { FighterPack } from '../../pack/model';
import { Cabinet } from '../cabinet';
import { type Library, WithLibrary } from '../library';
import { MoveLists } from '../move-list';
import { Picker } from '../select/picker';
import { anyRandom, trainingStage } from './local-session';
import { PracticeCard, PracticeView } from './practice-tools';
import { usePractice } from './use-practice';

function Hall({ library: { roster, stages }, first }: { library: Library; first: FighterPack }): ReactElement {
  const t = useTranslations('games.fighter');
  const [player, setPlayer] = useState(first);
  const [partner, setPartner] = useState(() => anyRandom().pick(roster));
  const practice = usePractice(player, partner, trainingStage(stages));

  const chooser = (label: string, chosen: FighterPack, choose: (pack: FighterPack) => void) => (
    <Field label={label}>
      <Select
        value={chosen.id}
        onChange={({ target }) => {
          choose(roster.find(({ id }) => id === target.value) ?? anyRandom().pick(roster));
          // Keys typed in a field are not the game's.
          target.blur();
        }}
      >
        {roster.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value="">{t('training.random')}</option>
      </Select>
    </Field>
  );
  const panel = (
    <>
      <PracticeCard practice={practice}>
        <div className="grid grid-cols-2 gap-2">
          {chooser(t('training.you'), player, setPlayer)}
          {chooser(t('training.dummy'), partner, setPartner)}
        </div>
      </PracticeCard>
      <MoveLists packs={[player]} />
    </>
  );
  return (
    <Cabinet panel={panel}>
      <PracticeView practice={practice} />
    </Cabinet>
  );
}

function Training({ library }: { library: Library }): ReactElement {
  const t = useTranslations('games.fighter');
  const [first, setFirst] = useState<FighterPack>();
  if (first) return <Hall library={library} first={first} />;
  return (
    <Cabinet>
      <Picker title={t('select.fighters')} roster={library.roster} onPick={setFirst} />
    </Cabinet>
  );
}

export default function TrainingPage(): ReactElement {
  return <WithLibrary>{(library) => <Training library={library} />}</WithLibrary>;
}
