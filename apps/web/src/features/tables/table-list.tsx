'use client';

import type { Table, TableSeat, User } from '@ludoteca/protocol';
import { Avatar, Button, ButtonLink, Card, Empty, ErrorState, Loading, useAction, useClient } from '@ludoteca/ui';
import { Armchair } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { useTopic } from '../lobby/use-lobby';
import { useOptionsText } from './options-text';
import { useSittingRefusal } from './use-welcome';

/** A shorter list needs no filter. */
const FILTER_FROM = 6;
const MOST_SHOWN = 100;

export function TableList({ me }: { me: User }): ReactElement {
  const t = useTranslations('tables');
  const { items, problem } = useTopic('tables');
  const [game, setGame] = useState('');
  if (!items) return problem ? <ErrorState error={problem} /> : <Loading />;
  const shown = items.filter((table) => game === '' || table.game === game).slice(-MOST_SHOWN);
  return (
    <>
      {(items.length >= FILTER_FROM || game !== '') && <GamePicker offersAll value={game} onChange={setGame} />}
      {shown.length === 0 ? (
        <Empty icon={<Armchair />} title={t('none')}>
          {t('noneHint')}
        </Empty>
      ) : (
        <ul className="space-y-3">
          {shown.map((table) => (
            <TableRow key={table.id} table={table} me={me} />
          ))}
        </ul>
      )}
    </>
  );
}

function SeatDot({ seat }: { seat: TableSeat }): ReactElement {
  if (seat.type === 'open')
    return <span className="size-7 rounded-full border-2 border-edge border-dashed bg-surface" />;
  return <Avatar size="sm" name={seat.type === 'bot' ? seat.bot : seat.player.name} bot={seat.type === 'bot'} />;
}

function TableRow({ table, me }: { table: Table; me: User }): ReactElement {
  const t = useTranslations('tables');
  const text = useGameText();
  const optionsText = useOptionsText();
  const client = useClient();
  const router = useRouter();
  const href = `/tables/${table.id}`;
  const join = useAction(() => client.tables.join({ id: table.id }), { onSuccess: () => router.push(href) });
  const refusal = useSittingRefusal(table);
  const taken = table.seats.filter(({ type }) => type !== 'open').length;
  const isOwn = table.host.id === me.id || table.seats.some((seat) => seat.type === 'user' && seat.player.id === me.id);
  return (
    <li style={gameStyle(table.game)} className="animate-rise">
      <Card flush className="flex">
        <GameCover game={table.game} className="w-16 border-accent border-r-4 sm:w-32" />
        <div className="flex min-w-0 flex-1 flex-wrap items-center justify-end gap-x-4 gap-y-2 p-3 sm:px-4">
          <div className="min-w-0 flex-1 basis-52">
            <Link
              href={href}
              prefetch={false}
              className="wrap-anywhere font-display font-semibold text-lg hover:underline"
            >
              <bdi>{table.name}</bdi>
            </Link>
            <p className="wrap-anywhere text-sm">
              {t('hostedBy', { game: text.name(table.game), name: table.host.name })}
            </p>
            <p className="truncate text-muted text-sm">{optionsText(table.game, table.options, table.daysPerTurn)}</p>
          </div>
          <span
            role="img"
            aria-label={t('taken', { taken, seats: table.seats.length })}
            className="mr-auto flex -space-x-1"
          >
            {[...table.seats.entries()].map(([at, seat]) => (
              <SeatDot key={at} seat={seat} />
            ))}
          </span>
          {isOwn || refusal || taken === table.seats.length ? (
            <ButtonLink href={href} prefetch={false} variant="secondary" size="sm">
              {isOwn ? t('goBack') : t('look')}
            </ButtonLink>
          ) : (
            <Button variant="accent" size="sm" loading={join.isPending} onClick={() => join.mutate()}>
              {t('join')}
            </Button>
          )}
        </div>
      </Card>
    </li>
  );
}
