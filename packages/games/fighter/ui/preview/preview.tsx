'use client';

import { Field, Notice, Page, Select, Tabs } from '@ludoteca/ui';
import { useMutation } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { unzipPack } from '../../pack/archive';
import type { LoadedPack } from '../../pack/model';
import { examinePack } from '../../rules/check-pack';
import { PadsProvider } from '../input/pads';
import { type Library, WithLibrary } from '../library';
import { trainingStage } from '../modes/local-session';
import { usePackText } from '../pack-text';
import { Animations, Sounds } from './gallery';
import { Live } from './live';
import { Faults, PackChooser } from './pack-chooser';

/** A pack that loads is shown whatever else is wrong, since seeing it helps to mend it. */
const open = async (archive: Promise<Uint8Array>) => examinePack(unzipPack(await archive));

function Preview({ library: { roster, stages } }: { library: Library }): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const installed: readonly LoadedPack[] = [...roster, ...stages];
  const [chosen, setChosen] = useState(0);
  const own = useMutation({ mutationFn: open });
  const pack = own.data?.pack ?? installed[chosen] ?? roster[0];
  const error = own.error ?? own.data?.trouble;

  const live =
    pack.kind === 'fighter' ? (
      <Live fighter={pack} stage={trainingStage(stages)} />
    ) : (
      <Live fighter={roster[0]} stage={pack} />
    );
  const fighterTabs =
    pack.kind === 'fighter'
      ? [
          { id: 'animations', label: t('preview.animations'), content: <Animations pack={pack} /> },
          { id: 'sounds', label: t('preview.sounds'), content: <Sounds pack={pack} /> },
        ]
      : [];
  return (
    <Page width="wide" title={t('pages.preview.title')} lead={t('preview.lead')}>
      <div className="flex flex-wrap items-end gap-3">
        <Field label={t('preview.installed')}>
          <Select
            value={own.isIdle ? chosen : ''}
            onChange={({ target }) => {
              own.reset();
              setChosen(Number(target.value));
              target.blur();
            }}
          >
            {!own.isIdle && <option value="">–</option>}
            {installed.map(({ kind, id, name }, at) => (
              <option key={`${kind}/${id}`} value={at}>
                {text(name)}
              </option>
            ))}
          </Select>
        </Field>
        <PackChooser busy={own.isPending} onChosen={own.mutate} />
      </div>
      {error && <Faults error={error} />}
      {own.data && !error && <Notice tone="success">{t('preview.valid', { name: text(pack.name) })}</Notice>}
      {!own.isPending && !own.error && (
        <Tabs
          key={`${chosen} ${own.submittedAt}`}
          tabs={[
            ...fighterTabs,
            { id: 'live', label: t('preview.live'), content: <PadsProvider>{live}</PadsProvider> },
          ]}
        />
      )}
    </Page>
  );
}

export default function PreviewPage(): ReactElement {
  return <WithLibrary pads={false}>{(library) => <Preview library={library} />}</WithLibrary>;
}
