'use client';

import { type RealtimeScreenProps, usePauseWhenHidden } from '@ludoteca/ui/game';
import { type ReactElement, useState } from 'react';
import type { FighterPack } from '../pack/model';
import type { Assets } from '../rules/assets';
import type { Fight } from '../rules/state';
import { Cabinet } from './cabinet';
import { FightView } from './fight-view';
import { PadsProvider } from './input/pads';
import { MatchPause, usePauseKey } from './match-pause';
import { MoveLists } from './move-list';

export function Screen({
  session,
  match,
  mode,
  names,
  command,
  aside,
}: RealtimeScreenProps<Fight, Assets>): ReactElement {
  const [cast, setCast] = useState<readonly FighterPack[]>([]);
  const playable = mode === 'play' && match.status === 'active';
  const mayPause = cast.length > 0 && match.commands.includes('pause');
  const onInput = usePauseKey((key) => {
    if (mayPause) void command('pause');
    else if (key === 'escape' && match.paused && match.commands.includes('unpause')) void command('unpause');
  });
  usePauseWhenHidden(mayPause && match.seats.some(({ bot }) => bot), () => command('pause'));
  const own = playable && session.seats[0] === 1 ? cast.toReversed() : cast;
  return (
    <PadsProvider enabled={playable}>
      <Cabinet aside={aside} playable={playable} panel={<MoveLists packs={own} />}>
        <FightView
          {...{ session, names, onInput }}
          onCast={setCast}
          silent={mode !== 'replay' && (match.paused || match.status !== 'active')}
        />
        {playable && match.paused && <MatchPause onResume={() => void command('unpause')} />}
      </Cabinet>
    </PadsProvider>
  );
}
