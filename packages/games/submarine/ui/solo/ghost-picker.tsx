import { formatDuration, Segmented, useClient, useGameSettings } from '@ludoteca/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Ghost } from '../race/ghost';
import { GAME, useText } from '../text';
import { useRecords } from './records';

const CHOICES = ['none', 'own', 'record'] as const;
const DEFAULTS: { ghost: (typeof CHOICES)[number] } = { ghost: 'own' };

/** The ghost that the player prefers on a board, once it has loaded. */
export function useGhost(board: string | null): Ghost | null {
  const client = useClient();
  const [{ ghost }] = useGameSettings(GAME, DEFAULTS);
  const { data } = useRecords(board);
  const { matchId, userId = '' } = (ghost === 'none' ? null : data?.[ghost]) ?? {};
  const loaded = useQuery({
    queryKey: [GAME, 'ghost', matchId, userId],
    queryFn: matchId ? async () => Ghost.of(await client.matches.replay({ id: matchId }), userId) : skipToken,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return loaded.data ?? null;
}

export function GhostPicker({ board }: { board: string }): ReactElement {
  const t = useText();
  const [{ ghost }, update] = useGameSettings(GAME, DEFAULTS);
  const { data } = useRecords(board);
  const options = CHOICES.map((value) => {
    const entry = value === 'none' ? null : data?.[value];
    const label = entry ? `${t(`ghosts.${value}`)} ${formatDuration(entry.timeMs, 2)}` : t(`ghosts.${value}`);
    return { value, label, disabled: value !== 'none' && !entry };
  });
  const shown = options.find(({ value, disabled }) => value === ghost && !disabled)?.value ?? 'none';
  return (
    <Segmented
      className="w-full"
      label={t('ghosts.label')}
      value={shown}
      options={options}
      onChange={(chosen) => update({ ghost: chosen })}
    />
  );
}
