'use client';

import type { GameInfo, User } from '@ludoteca/protocol';
import { Button, Dialog, Switch, useAction, useClient } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { range } from '../games/seating';
import { ChooseGame } from '../lobby/choose-game';
import { type Terms, TermsFields } from './terms-fields';

/** Enough for company, and few enough to fill. */
const USUAL_SEATS = 4;

interface NewTableDialogProps {
  me: User;
  game: string | null;
  onClose: () => void;
}

export function NewTableDialog({ me, game, onClose }: NewTableDialogProps): ReactElement {
  const t = useTranslations('lobby');
  return (
    <Dialog open onOpenChange={onClose} title={t('openTable')}>
      <ChooseGame initial={game}>{(chosen) => <NewTableForm key={chosen.id} me={me} game={chosen} />}</ChooseGame>
    </Dialog>
  );
}

function NewTableForm({ me, game }: { me: User; game: GameInfo }): ReactElement {
  const t = useTranslations('tables');
  const client = useClient();
  const router = useRouter();
  const [plays, setPlays] = useState(true);
  const [terms, setTerms] = useState<Terms>({
    name: t('defaultName', { name: me.name }).slice(0, 60),
    options: {},
    visibility: 'public',
    seatOrder: 'lot',
    seatCount: Math.max(game.seats.min, Math.min(game.seats.max, USUAL_SEATS)),
  });
  const create = useAction(
    ({ seatCount, ...rest }: Terms) => {
      const seats = range(1, seatCount).map((place) => ({ type: plays && place === 1 ? 'me' : 'open' }) as const);
      return client.tables.create({ ...rest, game: game.id, seats });
    },
    { game: game.id, onSuccess: ({ id }) => router.push(`/tables/${id}`) },
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate(terms);
      }}
    >
      <TermsFields isNew game={game} terms={terms} onChange={setTerms} />
      <Switch label={t('iPlay')} checked={plays} onCheckedChange={setPlays} />
      <Button type="submit" variant="accent" size="lg" loading={create.isPending || create.isSuccess}>
        {t('create')}
      </Button>
    </form>
  );
}
