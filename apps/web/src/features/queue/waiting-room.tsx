'use client';

import type { QueueStatus } from '@ludoteca/protocol';
import {
  Button,
  Dialog,
  formatDuration,
  IconButton,
  Notice,
  Switch,
  useAction,
  useClient,
  useMe,
  useStayAwake,
} from '@ludoteca/ui';
import { Bot, LoaderCircle, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { useLobbyState } from '../lobby/use-lobby';
import { queueIntent, useQueue } from './use-queue';

type Waiting = Extract<QueueStatus, { status: 'waiting' }>;

export function WaitingRoom(): ReactElement | null {
  const { queue } = useLobbyState();
  return queue?.status === 'waiting' ? <Wait key={`${queue.game}/${queue.mode}`} ticket={queue} /> : null;
}

/** How long ago the server sent this status. */
function useAgeMs(ticket: Waiting): number {
  const [age, setAge] = useState({ ticket, ms: 0 });
  useEffect(() => {
    const since = performance.now();
    const timer = setInterval(() => setAge({ ticket, ms: performance.now() - since }), 250);
    return () => clearInterval(timer);
  }, [ticket]);
  return age.ticket === ticket ? age.ms : 0;
}

function Wait({ ticket }: { ticket: Waiting }): ReactElement {
  const t = useTranslations('queue');
  const text = useGameText();
  const client = useClient();
  const { link } = useLobbyState();
  const isProgram = useMe()?.bot;
  const { game, mode } = ticket;
  const sizes = useQueue();
  const programs = sizes.programs(game, mode);
  const queuing = Math.max(1, sizes.waiting(game, mode) + (ticket.botAccounts ? programs : 0));
  const ageMs = useAgeMs(ticket);
  useStayAwake();
  // A tab that did not ask for this wait only shows that there is one.
  const [isOpen, setOpen] = useState(queueIntent.joined);
  const playBot = useAction(() => client.queue.playBot());
  const meetPrograms = useAction((botAccounts: boolean) => client.queue.join({ game, mode, botAccounts }));
  const leave = useAction(async () => {
    await client.queue.leave();
    queueIntent.joined = false;
  });
  const waited = formatDuration(ticket.waitedMs + ageMs);
  const what = `${text.name(ticket.game)} · ${text.label(ticket.game, 'modes', ticket.mode)}`;

  if (!isOpen) {
    return (
      <div className="felt fixed bottom-3 left-3 z-40 flex max-w-[calc(100%-1.5rem)] animate-rise items-center rounded-2xl p-1 shadow-lifted in-match:top-0 in-match:bottom-auto in-match:left-13 in-match:p-0">
        <Button
          variant="ghost"
          className="in-match:pr-0"
          icon={<LoaderCircle className="animate-spin" />}
          onClick={() => setOpen(true)}
        >
          <span className="in-match:sr-only">{what}</span> <span className="text-lamp tabular-nums">{waited}</span>
        </Button>
        <IconButton label={t('leave')} icon={<X />} onClick={() => leave.mutate()} />
      </div>
    );
  }
  return (
    <Dialog open onOpenChange={setOpen} size="sm" title={t('title')} description={what}>
      <div style={gameStyle(ticket.game)} className="flex flex-col gap-3">
        <div className="felt flex flex-col items-center overflow-hidden rounded-2xl px-4 pt-8 pb-5">
          <span className="relative">
            <span className="absolute inset-0 animate-ping rounded-full border-2 border-lamp/60 [animation-duration:2s]" />
            <GameCover game={ticket.game} className="relative size-24 rounded-full border-4 border-cream" />
          </span>
          <p role="timer" aria-label={t('waited')} className="mt-5 font-extrabold text-4xl text-lamp tabular-nums">
            {waited}
          </p>
          <p aria-live="polite">{t('queuing', { count: queuing })}</p>
        </div>
        {link !== 'open' && <Notice tone="warning">{t('reconnecting')}</Notice>}
        {!isProgram && (programs > 0 || ticket.botAccounts) && (
          <Switch
            label={t('meetPrograms')}
            hint={t('programs', { count: programs })}
            checked={ticket.botAccounts}
            onCheckedChange={meetPrograms.mutate}
          />
        )}
        {ageMs >= ticket.botOfferInMs && (
          <div className="flex animate-rise flex-col gap-2">
            <p role="status" className="text-center text-muted">
              {t('botOffer')}
            </p>
            <Button variant="accent" icon={<Bot />} loading={playBot.isPending} onClick={() => playBot.mutate()}>
              {t('playBot')}
            </Button>
          </div>
        )}
        <div className="flex gap-2 *:flex-1">
          <Button variant="ghost" onClick={() => setOpen(false)}>
            {t('browse')}
          </Button>
          <Button variant="secondary" loading={leave.isPending} onClick={() => leave.mutate()}>
            {t('leave')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
