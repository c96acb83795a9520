import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { newRace } from '../../rules/race';
import { optionsSchema } from '../../rules/schemas';
import { TRACKS } from '../../rules/tracks';
import { Board } from './board';
import { groundOf } from './geometry';

export function TrackPreview({ options }: { options: unknown }): ReactElement | null {
  const t = useTranslations('games.ostrich');
  const { data } = optionsSchema.safeParse(options ?? {});
  if (!data) return null;
  if (data.track === 'random') return <p className="text-muted">{t('board.randomTrack', { tiles: data.tiles })}</p>;
  const track = TRACKS[data.track];
  return (
    <div role="img" aria-label={t(`options.track.values.${data.track}`)} className="mx-auto w-full max-w-sm">
      <Board ground={groundOf(track)} race={newRace(track)} />
    </div>
  );
}
