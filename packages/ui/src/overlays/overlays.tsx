'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { IconButton } from '../controls/button';
import { toneIcons, toneText } from '../display/tone';
import { useStore } from '../store';
import { openQuestion } from './confirm';
import { deferred } from './deferred';
import { dismiss, toasts } from './toast';

/** Most visits ask nothing, so the dialog's code waits until one does, or until this is called. */
export function loadConfirmDialog(): Promise<typeof import('./confirm-dialog')> {
  return import('./confirm-dialog');
}

const ConfirmDialog = deferred(
  async () => (await loadConfirmDialog()).ConfirmDialog,
  () => openQuestion.get()?.answer(null),
);

/** Where `toast` and `confirm` appear. Mounted once. */
export function Overlays(): ReactElement {
  const t = useTranslations('common');
  const question = useStore(openQuestion);
  return (
    <>
      {question && <ConfirmDialog key={question.title} question={question} />}
      <div
        aria-live="polite"
        className="pointer-events-none fixed inset-x-3 top-16 in-match:top-0 z-60 flex flex-col items-center gap-2"
      >
        {useStore(toasts).map((shown) => {
          const Icon = toneIcons[shown.tone];
          return (
            <div
              key={shown.text}
              className="pointer-events-auto flex max-w-md animate-rise items-center gap-3 rounded-2xl border bg-raised py-1.5 in-match:py-0 in-match:text-sm in-match:leading-tight pr-1.5 pl-4 font-semibold shadow-lifted"
            >
              <Icon className={clsx('size-5 shrink-0', toneText[shown.tone])} />
              <span className="wrap-anywhere">{shown.text}</span>
              <IconButton size="sm" label={t('close')} icon={<X />} onClick={() => dismiss(shown)} />
            </div>
          );
        })}
      </div>
    </>
  );
}
