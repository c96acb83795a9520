import { Avatar, Button, Field, Input } from '@ludoteca/ui';
import clsx from 'clsx';
import { Check, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { without } from '../../rules/tiles';
import { useText } from '../text';
import { addPlayer, LONGEST_NAME, MOST_PLAYERS, playerNamed, type Roster } from './roster';
import { useRosterChange } from './use-roster';

interface PlayerPickerProps {
  roster: Roster;
  picked: readonly number[];
  most: number;
  onChange(picked: number[]): void;
}

/** The players of the last match, who are the likeliest to play the next. */
export function lastCompany({ matches, players }: Roster): number[] {
  return players.map(({ id }) => id).filter((id) => matches[0]?.seats.includes(id));
}

/** Chooses among the saved profiles, and makes new ones. */
export function PlayerPicker({ roster, picked, most, onChange }: PlayerPickerProps): ReactElement {
  const t = useText();
  const change = useRosterChange();
  const [name, setName] = useState('');
  const isFull = roster.players.length >= MOST_PLAYERS;

  function pickNamed(saved: Roster): void {
    const player = playerNamed(saved, name);
    if (player && !picked.includes(player.id) && picked.length < most) onChange([...picked, player.id]);
    setName('');
  }

  return (
    <div className="space-y-3 text-left">
      <div className="flex flex-wrap gap-2 empty:hidden">
        {roster.players.map((player) => {
          const isPicked = picked.includes(player.id);
          return (
            <button
              key={player.id}
              type="button"
              aria-pressed={isPicked}
              disabled={!isPicked && picked.length >= most}
              onClick={() => onChange(isPicked ? without(picked, [player.id]) : [...picked, player.id])}
              className={clsx(
                'flex min-h-10 max-w-full items-center gap-2 rounded-full border bg-raised pr-3 pl-1.5 font-bold transition disabled:opacity-50',
                isPicked && 'border-primary ring-2 ring-primary',
              )}
            >
              <Avatar name={player.name} size="sm" />
              <bdi className="truncate">{player.name}</bdi>
              {isPicked && <Check className="size-4 shrink-0 text-primary" />}
            </button>
          );
        })}
      </div>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          change.mutate((latest) => addPlayer(latest, name), { onSuccess: pickNamed });
        }}
      >
        <Field label={isFull ? t('local.full', { most: MOST_PLAYERS }) : t('local.newPlayer')} className="flex-1">
          <Input
            value={name}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            disabled={isFull}
            readOnly={change.isPending}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Button
          type="submit"
          variant="secondary"
          icon={<UserPlus />}
          disabled={name.trim() === ''}
          loading={change.isPending}
        >
          {t('local.add')}
        </Button>
      </form>
    </div>
  );
}
