'use client';

import { API_PREFIX, type Endpoint, requestFor } from '@ludoteca/protocol';
import { buttonClass, Field, Input, useMe } from '@ludoteca/ui';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

interface SearchBoxProps {
  placeholder: string;
  initial?: string;
  /** Called once typing pauses. It must be the same function on every render. */
  onSearch: (text: string) => void;
}

export function SearchBox({ placeholder, initial = '', onSearch }: SearchBoxProps): ReactElement {
  const t = useTranslations('adminUsers');
  const [text, setText] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, onSearch]);
  return (
    <Field label={t('search')} className="grow basis-64">
      <Input
        type="search"
        maxLength={256}
        placeholder={placeholder}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Field>
  );
}

/** A plain link, so that the browser streams the file to disk. Only admins may export. */
export function CsvLink({ endpoint, query }: { endpoint: Endpoint; query: object }): ReactElement | null {
  const t = useTranslations('adminUsers');
  if (useMe()?.role !== 'admin') return null;
  return (
    <a href={API_PREFIX + requestFor(endpoint, query).path} download className={buttonClass({ variant: 'secondary' })}>
      <Download />
      {t('exportCsv')}
    </a>
  );
}
