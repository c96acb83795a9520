'use client';

import type { User } from '@ludoteca/protocol';
import { Button, ButtonLink, Notice, Page, Section } from '@ludoteca/ui';
import { Plus } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ChatPanel } from '../chat/chat-panel';
import { useWaits } from '../over-days/use-waits';
import { WaitList } from '../over-days/wait-list';
import { NewTableDialog } from '../tables/new-table-dialog';
import { TableList } from '../tables/table-list';
import { Gate } from './gate';
import { LinkNotice } from './link-notice';
import { OnlineList } from './online-list';
import { useTopic } from './use-lobby';
import { WaitingQueues } from './waiting-queues';

export function LobbyPage(): ReactElement {
  const t = useTranslations('lobby');
  return <Gate title={t('title')}>{(me) => <Lobby me={me} />}</Gate>;
}

function Lobby({ me }: { me: User }): ReactElement {
  const t = useTranslations('lobby');
  const wantedGame = useSearchParams().get('new');
  const [isOpening, setOpening] = useState(wantedGame !== null);
  const ownTable = useTopic('own-table').items?.[0];
  const waits = useWaits();
  const openTable = (
    <Button icon={<Plus />} onClick={() => setOpening(true)}>
      {t('openTable')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={openTable}>
      <LinkNotice />
      {ownTable && (
        <Notice
          tone="warning"
          action={
            <ButtonLink size="sm" href={`/tables/${ownTable.id}`}>
              {t('backToTable')}
            </ButtonLink>
          }
        >
          {t('atTable', { name: ownTable.name })}
        </Notice>
      )}
      {waits && <WaitList {...waits} />}
      <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="min-w-0 space-y-8">
          <WaitingQueues />
          <Section title={t('tables')}>
            <TableList me={me} />
          </Section>
          <OnlineList me={me} />
        </div>
        <ChatPanel room="lobby" className="h-120 lg:sticky lg:top-4 lg:h-[min(38rem,calc(100dvh-14rem))] lg:min-h-80" />
      </div>
      {isOpening && <NewTableDialog me={me} game={wantedGame} onClose={() => setOpening(false)} />}
    </Page>
  );
}
