'use client';

import type { Client } from '@ludoteca/client';
import { useAction, useClient } from '@ludoteca/ui';
import { TOURNAMENTS } from '../tournament-facts';

export type DeskWork = (desk: Client['adminTournaments']) => Promise<unknown>;

/** Does one thing at the desk, says why if it is refused, and is busy until the page shows what came of it. */
export function useDesk(onDone?: () => void): { run: (work: DeskWork) => void; isBusy: boolean } {
  const client = useClient();
  const { mutate, isPending } = useAction((work: DeskWork) => work(client.adminTournaments), {
    refresh: TOURNAMENTS,
    onSuccess: onDone,
  });
  return { run: mutate, isBusy: isPending };
}
