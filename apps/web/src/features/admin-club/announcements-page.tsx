'use client';

import type { Announcement } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  Card,
  CLUB_KEY,
  confirmWithReason,
  Empty,
  Field,
  Loaded,
  Page,
  Pager,
  ReasonField,
  RelativeTime,
  reasonFrom,
  Textarea,
  useAction,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import { Megaphone, Pencil, Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { IfChanged } from './if-changed';
import { endOfDay, lastDayBefore } from './local-days';

function draftOf(read: Read): Pick<Announcement, 'title' | 'text' | 'until'> & { reason?: string } {
  return {
    title: read('title'),
    text: read('text'),
    until: endOfDay(read('until')) ?? null,
    reason: reasonFrom(read('reason')),
  };
}

export function AnnouncementsPage(): ReactElement {
  const t = useTranslations('adminClub.announcements');
  const { adminClub } = useClient();
  const { query, paging } = useCursorPages([...CLUB_KEY, 'announcements'], (cursor) =>
    adminClub.announcements({ cursor, limit: 20 }),
  );
  const write = (
    <FormDialog
      prominent
      label={t('new')}
      icon={<Plus />}
      action={t('publish')}
      refresh={CLUB_KEY}
      onSubmit={(read) => adminClub.announce(draftOf(read))}
    >
      <DraftFields />
    </FormDialog>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={write}>
      <Loaded query={query}>
        {({ announcements }) =>
          announcements.length === 0 ? (
            <Empty icon={<Megaphone />} title={t('empty')} />
          ) : (
            announcements.map((each) => <Posted key={each.id} announcement={each} />)
          )
        }
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}

function Posted({ announcement }: { announcement: Announcement }): ReactElement {
  const t = useTranslations('adminClub.announcements');
  const { adminClub } = useClient();
  const { id, title, text, until, createdAt } = announcement;
  const remove = useAction((reason: string) => adminClub.removeAnnouncement({ id, reason }), { refresh: CLUB_KEY });
  const isShown = until === null || Date.parse(until) > Date.now();

  async function ask(): Promise<void> {
    const reason = await confirmWithReason({ title: t('removeTitle', { title }), action: t('remove'), danger: true });
    if (reason) remove.mutate(reason);
  }
  return (
    <Card role="article" className="wrap-anywhere space-y-2">
      <h2 className="text-xl">{title}</h2>
      <p className="whitespace-pre-line">{text}</p>
      <div className="flex flex-wrap items-center gap-2">
        <Badge tone={isShown ? 'success' : 'neutral'}>{isShown ? t('shown') : t('ended')}</Badge>
        <RelativeTime date={createdAt} className="grow text-muted text-sm" />
        <FormDialog
          label={t('edit')}
          icon={<Pencil />}
          action={t('publish')}
          refresh={CLUB_KEY}
          onSubmit={(read) => adminClub.editAnnouncement({ id, ...draftOf(read), expected: { title, text, until } })}
        >
          <IfChanged
            now={[title, text, until && `${t('until')}: ${lastDayBefore(until)}`].filter(Boolean).join('\n')}
          />
          <DraftFields draft={announcement} />
        </FormDialog>
        <Button variant="secondary" size="sm" icon={<Trash2 />} loading={remove.isPending} onClick={ask}>
          {t('remove')}
        </Button>
      </div>
    </Card>
  );
}

function DraftFields({ draft }: { draft?: Announcement }): ReactElement {
  const t = useTranslations('adminClub.announcements');
  return (
    <>
      <TextField name="title" label={t('heading')} maxLength={120} defaultValue={draft?.title} autoComplete="off" />
      <Field label={t('text')}>
        <Textarea name="text" rows={5} maxLength={2000} defaultValue={draft?.text} />
      </Field>
      <TextField
        name="until"
        label={t('until')}
        hint={t('untilHint')}
        type="date"
        required={false}
        defaultValue={draft?.until ? lastDayBefore(draft.until) : ''}
      />
      <ReasonField />
    </>
  );
}
