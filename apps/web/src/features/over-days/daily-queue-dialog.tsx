'use client';

import { Button, Dialog, useAction, useClient, useEnsureUser, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { DAILY, useGameText } from '../games/game-text';
import { DaysField } from './days-field';

interface DailyQueueDialogProps {
  game: string;
  usualDays: number;
  onClose: () => void;
}

export function DailyQueueDialog({ game, usualDays, onClose }: DailyQueueDialogProps): ReactElement {
  const t = useTranslations('overDays.queue');
  const client = useClient();
  const router = useRouter();
  const ensureUser = useEnsureUser();
  const title = useGameText().gameAndMode({ game, mode: DAILY });
  const enabled = Boolean(useMe());
  const { data } = useQuery({ queryKey: ['daily-queue'], queryFn: () => client.queue.daily(), enabled, gcTime: 0 });
  const wanted = data?.wanted.filter((queue) => queue.game === game).map(({ daysPerTurn }) => daysPerTurn);
  const [chosen, setChosen] = useState<number>();
  const daysPerTurn = chosen ?? data?.tickets.find((ticket) => ticket.game === game)?.daysPerTurn ?? usualDays;
  const join = useAction(async () => {
    await ensureUser();
    const place = await client.queue.join({ game, mode: DAILY, daysPerTurn });
    router.replace(place.status === 'matched' ? `/matches/${place.matchId}` : '/');
  });
  return (
    <Dialog open onOpenChange={onClose} size="sm" title={title} description={t('lead')}>
      <div className="flex flex-col gap-4">
        <DaysField value={daysPerTurn} onChange={setChosen} wanted={wanted} />
        {wanted?.some((days) => days !== daysPerTurn) && <p className="text-muted text-sm">{t('othersWait')}</p>}
        <Button
          size="lg"
          icon={<CalendarClock />}
          loading={join.isPending || join.isSuccess}
          onClick={() => join.mutate()}
        >
          {t('join')}
        </Button>
      </div>
    </Dialog>
  );
}
