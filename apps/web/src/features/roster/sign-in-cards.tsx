'use client';

import { Button } from '@ludoteca/ui';
import { Download, Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { download } from '../account/download';

export interface Card {
  name: string;
  realName: string | null;
  password: string | null;
  group?: string | null;
}

export function SheetButtons({ cards, sheet }: { cards: readonly Card[]; sheet: string }): ReactElement {
  const t = useTranslations('roster.cards');
  const [printCount, setPrintCount] = useState(0);
  // After the cards have been drawn.
  useEffect(() => void (printCount > 0 && print()), [printCount]);
  return (
    <div className="flex flex-wrap gap-2">
      <Button icon={<Printer />} onClick={() => setPrintCount(printCount + 1)}>
        {t('print')}
      </Button>
      <Button variant="secondary" icon={<Download />} onClick={() => download('accounts.csv', 'text/csv', sheet)}>
        {t('download')}
      </Button>
      {printCount > 0 && createPortal(<PrintedCards cards={cards} />, document.body)}
    </div>
  );
}

/** To be cut along the dashes. The page prints nothing else while they are there. */
function PrintedCards({ cards }: { cards: readonly Card[] }): ReactElement {
  const t = useTranslations('roster.cards');
  return (
    <ul data-print-alone className="hidden grid-cols-2 bg-white text-black print:grid">
      {cards.map(({ name, realName, password, group }) => (
        <li key={name} className="wrap-anywhere break-inside-avoid space-y-2 border border-black/50 border-dashed p-5">
          <p className="font-bold text-lg">{[realName ?? name, group].filter(Boolean).join(' · ')}</p>
          <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
            <dt>{t('address')}</dt>
            <dd>{location.origin}</dd>
            <dt>{t('name')}</dt>
            <dd className="font-mono text-lg">{name}</dd>
            <dt>{t('password')}</dt>
            <dd className={password ? 'whitespace-pre-wrap font-mono text-lg' : 'italic'}>{password ?? t('own')}</dd>
          </dl>
        </li>
      ))}
    </ul>
  );
}
