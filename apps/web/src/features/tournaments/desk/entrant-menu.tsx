'use client';

import type { Entrant, Tournament } from '@ludoteca/protocol';
import { confirm, confirmWithReason, IconButton, Menu, useClient } from '@ludoteca/ui';
import { Ellipsis } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ByesDialog, byeRounds } from '../byes-dialog';
import { isStillIn } from '../entry';
import { useEntersOthers } from '../organisers';
import { isDropIn, takesEntries } from '../pairings';
import { useRoster } from '../roster';
import { type DeskWork, useDesk } from './use-desk';

export function EntrantMenu({
  tournament,
  entrant,
}: {
  tournament: Tournament;
  entrant: Entrant;
}): ReactElement | null {
  const t = useTranslations('desk');
  const client = useClient();
  const name = useRoster().nameOf(entrant);
  const { run } = useDesk();
  const entersOthers = useEntersOthers(tournament);
  const [showsByes, setShowsByes] = useState(false);
  const { player, paused, withdrawn, disqualified, groupId } = entrant;
  if (!player) return null;

  const who = { id: tournament.id, userId: player.id };
  const isIn = isStillIn(tournament, entrant);
  const rounds = byeRounds(tournament, 'organiser');
  const withdraw: DeskWork = async (desk) => {
    const question = { title: t('withdrawTitle', { name }), body: t('withdrawBody'), action: t('withdraw') };
    if (tournament.status === 'sign-up' || (await confirm(question))) await desk.withdrawPlayer(who);
  };
  const remove: DeskWork = async (desk) => {
    const question = { title: t('removeTitle', { name }), body: t('removeBody'), action: t('remove'), danger: true };
    const reason = await confirmWithReason(question);
    if (reason !== null) await desk.removePlayer({ ...who, reason });
  };
  const setPaused: DeskWork = (desk) => desk.changeEntry({ ...who, paused: !paused });
  const restore: DeskWork = (desk) => desk.enterPlayer({ ...who, groupId });
  return (
    <>
      <Menu
        trigger={<IconButton size="sm" label={t('actionsFor', { name })} icon={<Ellipsis />} />}
        items={[
          isIn &&
            (!paused || entersOthers) &&
            isDropIn(tournament) && { label: paused ? t('unpause') : t('sitOut'), onSelect: () => run(setPaused) },
          isIn && rounds.length > 0 && { label: t('byes'), onSelect: () => setShowsByes(true) },
          isIn && { label: t('withdraw'), onSelect: () => run(withdraw) },
          (disqualified || (withdrawn && entersOthers && takesEntries(tournament))) && {
            label: t('restore'),
            onSelect: () => run(restore),
          },
          !disqualified &&
            tournament.status !== 'sign-up' && { label: t('remove'), danger: true, onSelect: () => run(remove) },
        ]}
      />
      {showsByes && (
        <ByesDialog
          title={name}
          entrant={entrant}
          rounds={rounds}
          save={(byes) => client.adminTournaments.changeEntry({ ...who, byes })}
          onClose={() => setShowsByes(false)}
        />
      )}
    </>
  );
}
