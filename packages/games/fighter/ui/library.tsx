'use client';

import { createClient } from '@ludoteca/client';
import type { ReadPack } from '@ludoteca/engine';
import { Empty, Loaded, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import type { FighterPack, StagePack } from '../pack/model';
import { openPack } from '../rules/assets';
import { PadsProvider } from './input/pads';

export const readPack: ReadPack = ({ hash }) => createClient().packs.read({ game: 'fighter', hash });
export const PACKS_KEY = ['packs', 'fighter'];

/** The club's installed packs. There is at least one of each kind. */
export interface Library {
  roster: readonly [FighterPack, ...FighterPack[]];
  stages: readonly [StagePack, ...StagePack[]];
}

interface WithLibraryProps {
  /** Whether to listen to the pads, whose keys the page then loses. */
  pads?: boolean;
  children(library: Library): ReactNode;
}

export function WithLibrary({ pads = true, children }: WithLibraryProps): ReactElement {
  const t = useTranslations('games.fighter');
  const client = useClient();
  const query = useQuery({
    queryKey: [...PACKS_KEY, 'loaded'],
    async queryFn() {
      const { packs } = await client.packs.list({ game: 'fighter' });
      return Promise.all(packs.map((ref) => openPack(ref, readPack)));
    },
    // A new roster must not arrive in the middle of a fight.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    structuralSharing: false,
  });
  return (
    <Loaded query={query}>
      {(packs) => {
        const [fighter, ...fighters] = packs.filter((pack) => pack.kind === 'fighter');
        const [stage, ...stages] = packs.filter((pack) => pack.kind === 'stage');
        if (fighter && stage) {
          return (
            <PadsProvider enabled={pads}>
              {children({ roster: [fighter, ...fighters], stages: [stage, ...stages] })}
            </PadsProvider>
          );
        }
        return (
          <Empty className="m-auto" icon={<Swords />} title={t(fighter ? 'empty.stage' : 'empty.fighter')}>
            {t('empty.hint')}
          </Empty>
        );
      }}
    </Loaded>
  );
}
