'use client';

import type { GameInfo, Table, User } from '@ludoteca/protocol';
import {
  Button,
  ButtonLink,
  confirm,
  confirmWithReason,
  Dialog,
  toast,
  useAction,
  useClient,
  useErrorText,
} from '@ludoteca/ui';
import { Check, Play, Settings2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Terms, TermsFields } from './terms-fields';
import { useSittingRefusal } from './use-welcome';

/** What the table is waiting for, and what this player can do about it. */
export function TableMoves({ table, fewest, me }: { table: Table; fewest: number; me: User }): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const { id } = table;
  const start = useAction(() => client.tables.start({ id }), { game: table.game });
  const setReady = useAction((ready: boolean) => client.tables.ready({ id, ready }));
  const errorText = useErrorText();
  const refusal = useSittingRefusal(table);
  const hadSeat = useRef(false);
  const leave = useAction(() => {
    hadSeat.current = false;
    return client.tables.leave({ id });
  });
  const people = table.seats.filter((seat) => seat.type === 'user');
  const own = people.find(({ player }) => player.id === me.id);
  const isHost = table.host.id === me.id;
  const missing = fewest - table.seats.filter(({ type }) => type !== 'open').length;
  const unready = people.filter(({ ready }) => !ready).length;

  const hasSeat = own !== undefined;
  useEffect(() => {
    if (hadSeat.current && !hasSeat) toast(t('seatLost'), 'warning');
    hadSeat.current = hasSeat;
  }, [hasSeat, t]);

  if (table.matchId) {
    return (
      <ButtonLink href={`/matches/${table.matchId}`} variant="lamp" size="lg" icon={<Play />} className="self-center">
        {t('toMatch')}
      </ButtonLink>
    );
  }

  function status(): string {
    if (table.status !== 'open') return t('status.starting');
    if (refusal && !own) return errorText(refusal);
    const open = table.seats.filter(({ type }) => type === 'open').length;
    if (table.daysPerTurn && open > 0) return t('status.untilFull', { count: open });
    if (missing > 0) return t('status.missing', { count: missing });
    if (unready > 0) return t('status.unready', { count: unready });
    return isHost ? t('status.yourCall') : t('status.hostsCall');
  }

  return (
    <div className="flex flex-col items-center gap-3">
      <p role="status" className="text-center font-bold">
        {status()}
      </p>
      <div className="flex flex-wrap items-center justify-center gap-2 empty:hidden">
        {isHost && (
          <Button
            variant="lamp"
            size="lg"
            icon={<Play />}
            disabled={missing > 0 || unready > 0}
            loading={start.isPending || table.status !== 'open'}
            onClick={() => start.mutate()}
          >
            {t('start')}
          </Button>
        )}
        {own && !isHost && !(table.daysPerTurn && own.ready) && (
          <Button
            variant={own.ready ? 'secondary' : 'lamp'}
            size="lg"
            icon={!own.ready && <Check />}
            onClick={() => setReady.mutate(!own.ready)}
          >
            {own.ready ? t('unready') : t('ready')}
          </Button>
        )}
        {own && (
          <Button variant="ghost" onClick={() => leave.mutate()}>
            {t('leave')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Staff may close any table. */
export function HostTools({ table, game, me }: { table: Table; game: GameInfo; me: User }): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const router = useRouter();
  const [isEditing, setEditing] = useState(false);
  const isHost = table.host.id === me.id;
  const close = useAction(async () => {
    const question = { title: t('closeTitle'), body: t('closeBody'), action: t('close'), danger: true };
    if (isHost) {
      if (!(await confirm(question))) return;
      await client.tables.close({ id: table.id });
    } else {
      const reason = await confirmWithReason(question);
      if (!reason) return;
      await client.adminLobby.closeTable({ id: table.id, reason });
    }
    router.push('/lobby');
  });
  return (
    <>
      {isHost && (
        <Button variant="secondary" size="sm" icon={<Settings2 />} onClick={() => setEditing(true)}>
          {t('change')}
        </Button>
      )}
      {(isHost || me.role !== 'player') && (
        <Button variant="secondary" size="sm" onClick={() => close.mutate()}>
          {t('close')}
        </Button>
      )}
      {isEditing && <ChangeDialog table={table} game={game} onClose={() => setEditing(false)} />}
    </>
  );
}

function ChangeDialog({ table, game, onClose }: { table: Table; game: GameInfo; onClose: () => void }): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const { id, name, options, visibility, seatOrder, seats, daysPerTurn } = table;
  const [terms, setTerms] = useState<Terms>({
    name,
    options,
    visibility,
    seatOrder,
    daysPerTurn,
    seatCount: seats.length,
  });
  const save = useAction(() => client.tables.change({ id, ...terms }), { game: game.id, onSuccess: onClose });
  return (
    <Dialog open onOpenChange={onClose} title={t('change')} description={t('changeHint')}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <TermsFields game={game} terms={terms} onChange={setTerms} />
        <Button type="submit" loading={save.isPending}>
          {t('save')}
        </Button>
      </form>
    </Dialog>
  );
}
