'use client';

import type { GameInfo, Group } from '@ludoteca/protocol';
import { Button, Dialog, Field, Input, Loading, ReasonField, reasonFrom, useAction, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ChooseGame } from '../../lobby/choose-game';
import { useIsStaff, useOrganisedGroups } from '../organisers';
import { TOURNAMENTS } from '../tournament-facts';
import { BATTLE, BLANK_DRAFT, type Draft, fitted, modeOf, modesFor, requestOf, WHOLE_CLUB } from './draft';
import { AudienceFields, FormatFields, PlayFields, StartFields } from './fields';

interface NewTournamentProps {
  /** Whom it is for, unless the organiser changes that. */
  groupId?: string;
  onCreated: (id: string) => void;
}

export function NewTournamentDialog({ onClose, ...props }: NewTournamentProps & { onClose: () => void }): ReactElement {
  const t = useTranslations('newTournament');
  const groups = useOrganisedGroups();
  return (
    <Dialog open onOpenChange={onClose} title={t('title')}>
      <ChooseGame suits={(game) => modesFor(game, { format: 'arena', venue: 'live' }).length > 0}>
        {(game) => (groups ? <NewTournamentForm {...props} game={game} groups={groups} /> : <Loading />)}
      </ChooseGame>
    </Dialog>
  );
}

function NewTournamentForm(props: NewTournamentProps & { game: GameInfo; groups: readonly Group[] }): ReactElement {
  const { game, groups, groupId, onCreated } = props;
  const t = useTranslations('newTournament');
  const client = useClient();
  const isStaff = useIsStaff();
  const [typed, setTyped] = useState<Draft>({
    ...BLANK_DRAFT,
    audience: groupId ?? (isStaff ? WHOLE_CLUB : (groups[0]?.id ?? WHOLE_CLUB)),
  });
  const [reason, setReason] = useState('');
  const draft = fitted(game, typed);

  // Options and the size of a table belong to the mode for which they were chosen.
  const mode = `${game.id} ${modeOf(game, draft)?.id}`;
  const [lastMode, setLastMode] = useState(mode);
  if (mode !== lastMode) {
    setLastMode(mode);
    setTyped({ ...typed, options: null, seats: '' });
  }

  const fields = { draft, set: (change: Partial<Draft>) => setTyped({ ...typed, ...change }) };
  const create = useAction(
    () => client.adminTournaments.create({ ...requestOf(game, draft), reason: reasonFrom(reason) }),
    {
      game: game.id,
      refresh: TOURNAMENTS,
      onSuccess: ({ id }) => onCreated(id),
    },
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate();
      }}
    >
      <Field label={t('name')}>
        <Input
          required
          maxLength={80}
          value={draft.name}
          onChange={({ target }) => fields.set({ name: target.value })}
        />
      </Field>
      <AudienceFields {...fields} groups={groups} />
      <FormatFields {...fields} game={game} />
      <PlayFields {...fields} game={game} />
      <StartFields {...fields} />
      {isStaff && <ReasonField value={reason} onChange={({ target }) => setReason(target.value)} />}
      <Button
        type="submit"
        disabled={draft.audience === BATTLE && draft.sides.length < 2}
        loading={create.isPending || create.isSuccess}
      >
        {t('create')}
      </Button>
    </form>
  );
}
