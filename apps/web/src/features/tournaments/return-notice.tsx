'use client';

import { Button, Notice, useAction, useClient, useCountdown } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, use, useEffect, useState } from 'react';
import { LobbyContext } from '../lobby/use-lobby';
import { useOwnTournaments } from './use-tournament';

const RETURN_AFTER_MS = 8000;

/** Takes a player whose match has just ended back to its tournament, unless they would rather stay. */
export function ReturnNotice({ id }: { id: string }): ReactElement | null {
  const t = useTranslations('tournaments');
  const client = useClient();
  const router = useRouter();
  const lobby = use(LobbyContext);
  const [isLeaving, setLeaving] = useState(true);
  const seconds = Math.ceil(useCountdown(RETURN_AFTER_MS, isLeaving, 500) / 1000);
  const path = `/tournaments/${id}`;
  const own = useOwnTournaments();
  const isArena = own.data?.tournaments.some((one) => one.id === id && one.format === 'arena');
  const pause = useAction(() => client.tournaments.changeEntry({ id, paused: true }), {
    onSuccess: () => isLeaving && router.replace(path),
  });

  // The way to their next match must not be overtaken by the way back.
  useEffect(() => lobby?.matches.listen(() => setLeaving(false)), [lobby]);
  useEffect(() => {
    if (isLeaving && seconds === 0) router.replace(path);
  }, [isLeaving, seconds, router, path]);

  if (!isLeaving) return null;
  const actions = (
    <>
      <Button size="sm" variant="secondary" onClick={() => setLeaving(false)}>
        {t('stay')}
      </Button>
      {isArena && (
        <Button size="sm" variant="secondary" loading={pause.isPending} onClick={() => pause.mutate()}>
          {t('takeBreak')}
        </Button>
      )}
    </>
  );
  return (
    <Notice action={actions} className="lg:-order-2 shrink-0 text-ink">
      {t('returning')} <span aria-hidden>{seconds}</span>
    </Notice>
  );
}
