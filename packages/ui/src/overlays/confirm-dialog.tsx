'use client';

import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '../controls/button';
import { Field, Input } from '../controls/field';
import { ReasonField } from '../controls/reason-field';
import type { OpenQuestion } from './confirm';
import { Dialog } from './dialog';

export function ConfirmDialog({ question }: { question: OpenQuestion }): ReactElement {
  const t = useTranslations('common');
  const [reason, setReason] = useState('');
  const cancel = (): void => question.answer(null);
  if (question.choices) {
    return (
      <Dialog open onOpenChange={cancel} title={question.title} description={question.body} size="sm">
        <div className="grid grid-cols-1 gap-2">
          {question.choices.map(({ id, label, danger }) => (
            <Button key={id} variant={danger ? 'danger' : 'primary'} onClick={() => question.answer(id)}>
              {label}
            </Button>
          ))}
          <Button variant="secondary" onClick={cancel}>
            {t('cancel')}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog open onOpenChange={cancel} title={question.title} description={question.body} size="sm">
      <form
        className="space-y-5"
        onSubmit={(event) => {
          event.preventDefault();
          question.answer(reason.trim());
        }}
      >
        {question.reason === 'optional' && (
          <ReasonField value={reason} onChange={(event) => setReason(event.target.value)} />
        )}
        {question.reason === 'required' && (
          <Field label={t('reason')}>
            <Input required maxLength={200} value={reason} onChange={(event) => setReason(event.target.value)} />
          </Field>
        )}
        <div className="flex flex-wrap justify-end gap-2">
          <Button variant="secondary" onClick={cancel}>
            {t('cancel')}
          </Button>
          <Button
            type="submit"
            variant={question.danger ? 'danger' : 'primary'}
            disabled={question.reason === 'required' && !reason.trim()}
          >
            {question.action ?? t('confirm')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
