'use client';

import { Button, confirm, Dialog, Notice, useAction, useClient } from '@ludoteca/ui';
import { IdCard } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { SheetButtons } from './sign-in-cards';

/** A class's sign-in cards, as often as they are needed. */
export function CardsDialog({ id }: { id: string }): ReactElement {
  const t = useTranslations('roster.cards');
  const { rosters } = useClient();
  const [shown, setShown] = useState<Awaited<ReturnType<typeof rosters.cards>>>();
  const fetchCards = useAction((renew: boolean) => rosters.cards({ id, renew }), { onSuccess: setShown });
  const unknown = shown?.cards.filter(({ password }) => password === null).length ?? 0;

  async function renew(): Promise<void> {
    const question = { title: t('renew'), body: t('renewBody', { count: unknown }), action: t('renew'), danger: true };
    if (await confirm(question)) fetchCards.mutate(true);
  }
  const renewal = (
    <Button size="sm" variant="secondary" loading={fetchCards.isPending} onClick={renew}>
      {t('renew')}
    </Button>
  );
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        icon={<IdCard />}
        loading={fetchCards.isPending}
        onClick={() => fetchCards.mutate(false)}
      >
        {t('title')}
      </Button>
      <Dialog
        open={shown !== undefined}
        onOpenChange={() => setShown(undefined)}
        title={t('title')}
        description={t('lead')}
      >
        <div className="space-y-4">
          {unknown > 0 && (
            <Notice tone="warning" action={renewal}>
              {t('unknown', { count: unknown })}
            </Notice>
          )}
          {shown && <SheetButtons {...shown} />}
        </div>
      </Dialog>
    </>
  );
}
