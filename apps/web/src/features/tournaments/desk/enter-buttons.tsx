'use client';

import type { Tournament } from '@ludoteca/protocol';
import { Badge, Button, Dialog, Field, Input, Loaded, Select } from '@ludoteca/ui';
import { UserPlus, UsersRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { MemberName } from '../../groups/member-name';
import { PersonPicker } from '../../groups/person-picker';
import { useMembers } from '../../groups/queries';
import { useOrganisedGroups } from '../organisers';
import { useDesk } from './use-desk';

type Props = { tournament: Tournament };
type Named = { id: string; name: string };

export function EnterButtons({ tournament }: Props): ReactElement {
  const t = useTranslations('desk');
  const [open, setOpen] = useState<'group' | 'walk-in'>();
  const organised = useOrganisedGroups() ?? [];
  const groups = tournament.groups.length > 0 ? tournament.groups : organised;
  const close = (): void => setOpen(undefined);
  return (
    <>
      {groups.length > 0 && (
        <Button size="sm" variant="secondary" icon={<UsersRound />} onClick={() => setOpen('group')}>
          {t('enterFromGroup')}
        </Button>
      )}
      {tournament.groups.length === 0 && (
        <PersonPicker
          label={t('enterPlayer')}
          description={t('enterPlayerHint')}
          actions={(userId) => <EnterOne tournament={tournament} userId={userId} />}
        />
      )}
      {tournament.overTheBoard && (
        <Button size="sm" variant="secondary" icon={<UserPlus />} onClick={() => setOpen('walk-in')}>
          {t('walkIn')}
        </Button>
      )}
      <Dialog open={open === 'group'} onOpenChange={close} title={t('enterFromGroup')}>
        <FromGroup tournament={tournament} groups={groups} onDone={close} />
      </Dialog>
      <Dialog open={open === 'walk-in'} onOpenChange={close} title={t('walkIn')} description={t('walkInHint')}>
        <WalkInForm tournament={tournament} />
      </Dialog>
    </>
  );
}

function EnterOne({ tournament, userId, groupId }: Props & { userId: string; groupId?: string }): ReactElement {
  const t = useTranslations('desk');
  const { run, isBusy } = useDesk();
  if (tournament.entrants.some(({ player, withdrawn }) => player?.id === userId && !withdrawn))
    return <Badge tone="success">{t('entered')}</Badge>;
  return (
    <Button
      size="sm"
      variant="secondary"
      loading={isBusy}
      onClick={() => run((desk) => desk.enterPlayer({ id: tournament.id, userId, groupId }))}
    >
      {t('enter')}
    </Button>
  );
}

function GroupField(props: {
  groups: readonly Named[];
  value: string;
  onChange: (id: string) => void;
}): ReactElement | null {
  const t = useTranslations('tournaments');
  if (props.groups.length < 2) return null;
  return (
    <Field label={t('group')}>
      <Select value={props.value} onChange={({ target }) => props.onChange(target.value)}>
        {props.groups.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function FromGroup({
  tournament,
  groups,
  onDone,
}: Props & { groups: readonly Named[]; onDone: () => void }): ReactElement {
  const t = useTranslations('desk');
  const [groupId, setGroupId] = useState(groups[0]?.id ?? '');
  const { run, isBusy } = useDesk(onDone);
  return (
    <div className="flex flex-col gap-4">
      <GroupField groups={groups} value={groupId} onChange={setGroupId} />
      <Button loading={isBusy} onClick={() => run((desk) => desk.enterGroup({ id: tournament.id, groupId }))}>
        {t('enterAll')}
      </Button>
      <Loaded query={useMembers(groupId)}>
        {(members) => (
          <ul className="divide-y divide-line/60">
            {members.map(({ userId, name, realName }) => (
              <li key={userId} className="flex min-h-12 items-center justify-between gap-3 py-1">
                <MemberName name={name} realName={realName} />
                <EnterOne tournament={tournament} userId={userId} groupId={groupId} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

/** It stays open, since there is usually a queue at the door. */
function WalkInForm({ tournament: { id, groups, players } }: Props): ReactElement {
  const t = useTranslations('desk');
  const shared = useTranslations('tournaments');
  const [{ name, rating }, setPerson] = useState({ name: '', rating: '' });
  const [groupId, setGroupId] = useState(groups[0]?.id);
  const { run, isBusy } = useDesk(() => setPerson((typed) => (typed.name === name ? { name: '', rating: '' } : typed)));
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        run((desk) => desk.enterWalkIn({ id, name, groupId, rating: rating ? Number(rating) : undefined }));
      }}
    >
      <Field label={t('name')}>
        <Input
          required
          maxLength={40}
          value={name}
          onChange={({ target }) => setPerson({ name: target.value, rating })}
        />
      </Field>
      <Field label={t('rating')} hint={t('ratingHint')}>
        <Input
          type="number"
          min={0}
          max={4000}
          value={rating}
          onChange={({ target }) => setPerson({ name, rating: target.value })}
        />
      </Field>
      <GroupField groups={groups} value={groupId ?? ''} onChange={setGroupId} />
      <Button type="submit" loading={isBusy}>
        {t('enter')}
      </Button>
      <p role="status" className="text-center text-muted">
        {shared('playerCount', { count: players })}
      </p>
    </form>
  );
}
