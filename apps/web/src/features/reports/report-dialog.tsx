'use client';

import { MAX_REPORT_NOTE_LENGTH, REPORT_CATEGORIES, type ReportCategory } from '@ludoteca/protocol';
import { Button, Choices, Dialog, Field, Select, Textarea, useAction, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';

interface ReportDialogProps {
  player: { id: string; name: string };
  /** The message that is reported. Staff get the chat around it. */
  messageId?: string;
  onClose: () => void;
}

export function ReportDialog({ player, messageId, onClose }: ReportDialogProps): ReactElement {
  const t = useTranslations('reports');
  const client = useClient();
  const [category, setCategory] = useState<ReportCategory>('abuse');
  const [note, setNote] = useState('');
  const send = useAction(() => client.reports.create({ userId: player.id, category, note, messageId }), {
    done: t('sent'),
    onSuccess: onClose,
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t('title', { name: player.name })}
      description={messageId ? t('withChat') : t('lead')}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          send.mutate();
        }}
      >
        <Field label={t('category')}>
          <Select value={category} onChange={({ target }) => setCategory(target.value as ReportCategory)}>
            <Choices values={REPORT_CATEGORIES} label={(id) => t(`categories.${id}`)} />
          </Select>
        </Field>
        <Field label={t('note')}>
          <Textarea
            rows={3}
            maxLength={MAX_REPORT_NOTE_LENGTH}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </Field>
        <Button type="submit" variant="danger" loading={send.isPending}>
          {t('send')}
        </Button>
      </form>
    </Dialog>
  );
}
