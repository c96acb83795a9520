'use client';

import { Button } from '@ludoteca/ui';
import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useIsStaff, useOwnGroups } from '../organisers';
import { NewTournamentDialog } from './new-tournament-dialog';

/** For staff, and for a leader of this group or, without one, of any. It leads to the new tournament's desk. */
export function OrganiseButton({ groupId }: { groupId?: string }): ReactElement | null {
  const t = useTranslations('tournaments');
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const isStaff = useIsStaff();
  const leads = useOwnGroups(!isStaff)?.some(
    ({ id, role, archivedAt }) => role === 'leader' && !archivedAt && (groupId ?? id) === id,
  );
  if (!isStaff && !leads) return null;
  return (
    <>
      <Button variant="secondary" icon={<Plus />} onClick={() => setOpen(true)}>
        {t('organise')}
      </Button>
      {isOpen && (
        <NewTournamentDialog
          groupId={groupId}
          onClose={() => setOpen(false)}
          onCreated={(id) => router.push(`/tournaments/${id}/desk`)}
        />
      )}
    </>
  );
}
