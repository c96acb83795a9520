'use client';

import type { User } from '@ludoteca/protocol';
import { Button, ButtonLink, Empty, Loading, useAction, useClub, useEnsureUser, useMe } from '@ludoteca/ui';
import { DoorOpen } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';

/** Buttons for a visitor to come in, as a guest where the club takes them, and be back on this page. */
export function WaysIn(): ReactElement {
  const t = useTranslations('lobby');
  const path = usePathname();
  const takesGuests = useClub().data?.switches.guests !== false;
  const enter = useAction(useEnsureUser());
  return (
    <>
      {takesGuests && (
        <Button loading={enter.isPending} onClick={() => enter.mutate()}>
          {t('enterAsGuest')}
        </Button>
      )}
      <ButtonLink variant="secondary" href={`/sign-in?next=${encodeURIComponent(path)}`}>
        {t('signIn')}
      </ButtonLink>
    </>
  );
}

/** Shows its content to whoever is signed in, and the way in to anyone else. */
export function Gate({ title, children }: { title: string; children: (me: User) => ReactNode }): ReactNode {
  const t = useTranslations('lobby');
  const me = useMe();
  if (me) return children(me);
  if (me === undefined) return <Loading className="m-auto" />;
  return (
    <div className="m-auto w-full max-w-lg p-4">
      <h1 className="sr-only">{title}</h1>
      <Empty icon={<DoorOpen />} title={title} action={<WaysIn />}>
        {t('gate')}
      </Empty>
    </div>
  );
}
