'use client';

import type { GameInfo, Table, TableSeat, User } from '@ludoteca/protocol';
import { Avatar, Button, confirm, IconButton, Menu, useAction, useClient } from '@ludoteca/ui';
import clsx from 'clsx';
import { Armchair, Bot, Check, Crown, Hourglass, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { useSittingRefusal } from './use-welcome';

interface SeatsProps {
  table: Table;
  game: GameInfo | undefined;
  me: User;
}

type SeatProps<Type> = SeatsProps & { at: number; seat: Extract<TableSeat, { type: Type }> };

export function Seats(props: SeatsProps): ReactElement {
  const t = useTranslations('tables');
  const text = useGameText();
  const { table } = props;
  return (
    <ol aria-label={t('seats')} className="flex flex-wrap justify-center gap-2 sm:gap-3">
      {[...table.seats.entries()].map(([at, seat]) => (
        <li
          key={at}
          className={clsx(
            'relative flex min-h-44 w-[calc(50%-0.25rem)] flex-col items-center justify-center gap-1.5 rounded-2xl p-2 text-center sm:w-37',
            seat.type === 'open'
              ? 'border-2 border-cream/30 border-dashed'
              : 'bg-surface text-ink shadow-lifted [--focus:var(--color-primary)]',
          )}
        >
          {table.seatOrder === 'listed' && (
            <span className="font-extrabold text-xs uppercase tracking-wider">
              {text.find(table.game, `seats.${at}`) ?? t('numberedSeat', { place: at + 1 })}
            </span>
          )}
          {seat.type === 'open' && <OpenSeat {...props} at={at} seat={seat} />}
          {seat.type === 'bot' && <BotSeat {...props} at={at} seat={seat} />}
          {seat.type === 'user' && <PlayerSeat {...props} at={at} seat={seat} />}
        </li>
      ))}
    </ol>
  );
}

function OpenSeat({ table, game, me, at }: SeatProps<'open'>): ReactElement {
  const t = useTranslations('tables');
  const text = useGameText();
  const client = useClient();
  const sit = useAction(() => client.tables.join({ id: table.id, seat: at }));
  const addBot = useAction((bot: string) => client.tables.setBot({ id: table.id, seat: at, bot }));
  const refusal = useSittingRefusal(table);
  const isSeated = table.seats.some((seat) => seat.type === 'user' && seat.player.id === me.id);
  return (
    <>
      <Armchair className="size-9 text-cream/50" />
      {(isSeated ? table.seatOrder === 'lot' : refusal) ? (
        <span className="text-cream/80 text-sm">{t('open')}</span>
      ) : (
        <Button size="sm" variant={isSeated ? 'ghost' : 'lamp'} loading={sit.isPending} onClick={() => sit.mutate()}>
          {isSeated ? t('moveHere') : t('sitHere')}
        </Button>
      )}
      {table.host.id === me.id && game && (
        <Menu
          items={game.bots.map(({ id }) => ({
            label: text.label(game.id, 'bots', id),
            onSelect: () => addBot.mutate(id),
          }))}
          trigger={
            <Button size="sm" variant="ghost" icon={<Bot />} className="border border-cream/35">
              {t('addBot')}
            </Button>
          }
        />
      )}
    </>
  );
}

function RemoveButton({ name, onClick }: { name: string; onClick: () => void }): ReactElement {
  const t = useTranslations('tables');
  return (
    <IconButton
      size="sm"
      label={t('remove', { name })}
      icon={<X />}
      className="absolute top-0.5 right-0.5 text-muted"
      onClick={onClick}
    />
  );
}

function BotSeat({ table, me, at, seat }: SeatProps<'bot'>): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const name = useGameText().label(table.game, 'bots', seat.bot);
  const remove = useAction(() => client.tables.setBot({ id: table.id, seat: at, bot: null }));
  return (
    <>
      <Avatar name={seat.bot} size="lg" bot className="animate-rise" />
      <span className="font-extrabold leading-tight">{name}</span>
      <span className="text-muted text-sm">{t('bot')}</span>
      {table.host.id === me.id && <RemoveButton name={name} onClick={() => remove.mutate()} />}
    </>
  );
}

function PlayerSeat({ table, me, seat: { player, ready } }: SeatProps<'user'>): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const remove = useAction(async () => {
    const question = {
      title: t('removeTitle', { name: player.name }),
      body: t('removeBody'),
      action: t('removeAction'),
    };
    if (await confirm({ ...question, danger: true })) await client.tables.remove({ id: table.id, userId: player.id });
  });
  const state = player.id === table.host.id ? 'host' : ready ? 'ready' : 'notReady';
  const Icon = { host: Crown, ready: Check, notReady: Hourglass }[state];
  return (
    <>
      <Avatar name={player.name} size="lg" bot={player.bot} className="animate-rise" />
      <bdi className="wrap-anywhere font-extrabold leading-tight">{player.name}</bdi>
      <span className={clsx('flex items-center gap-1 font-bold text-sm', ready ? 'text-success' : 'text-muted')}>
        <Icon className="size-4 shrink-0" />
        {t(`states.${state}`)}
      </span>
      {table.host.id === me.id && player.id !== me.id && (
        <RemoveButton name={player.name} onClick={() => remove.mutate()} />
      )}
    </>
  );
}
