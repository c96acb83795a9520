'use client';

import { WEBHOOK_FORMATS, WEBHOOK_TOPICS, type Webhook } from '@ludoteca/protocol';
import { Choices, Field, localeNames, locales, ReasonField, reasonFrom, Select, useLanguage } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';

type Settings = Omit<Webhook, 'id' | 'createdAt' | 'enabled'>;

export function readWebhook(read: Read): Settings & { reason?: string } {
  return {
    url: read('url'),
    format: read('format') as Settings['format'],
    language: read('language') as Settings['language'],
    topics: WEBHOOK_TOPICS.filter((topic) => read(topic)),
    forMembers: Boolean(read('forMembers')),
    reason: reasonFrom(read('reason')),
  };
}

function Tick({ name, label, isOn }: { name: string; label: string; isOn: boolean }): ReactElement {
  return (
    <label className="flex min-h-8 items-center gap-2.5">
      <input type="checkbox" name={name} defaultChecked={isOn} className="size-5 shrink-0 accent-primary" />
      {label}
    </label>
  );
}

export function WebhookFields({ webhook }: { webhook?: Settings }): ReactElement {
  const t = useTranslations('adminWebhooks');
  const language = useLanguage();
  return (
    <>
      <TextField
        name="url"
        label={t('url')}
        type="url"
        pattern="https?://.+"
        defaultValue={webhook?.url}
        autoComplete="off"
      />
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('format')}>
          <Select name="format" defaultValue={webhook?.format}>
            <Choices values={WEBHOOK_FORMATS} label={(format) => t(`formats.${format}`)} />
          </Select>
        </Field>
        <Field label={t('language')}>
          <Select name="language" defaultValue={webhook?.language ?? language}>
            <Choices values={locales} label={(locale) => localeNames[locale]} />
          </Select>
        </Field>
      </div>
      <fieldset>
        <legend className="font-bold text-sm">{t('send')}</legend>
        {WEBHOOK_TOPICS.map((topic) => (
          <Tick key={topic} name={topic} label={t(`topics.${topic}`)} isOn={webhook?.topics.includes(topic) ?? true} />
        ))}
      </fieldset>
      <div>
        <Tick name="forMembers" label={t('forMembers')} isOn={webhook?.forMembers ?? false} />
        <p className="text-muted text-sm">{t('forMembersHint')}</p>
      </div>
      <ReasonField />
    </>
  );
}
