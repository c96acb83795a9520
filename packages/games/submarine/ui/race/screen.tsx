import type { Seat } from '@ludoteca/engine';
import { useBindings } from '@ludoteca/ui';
import {
  Extras,
  type RealtimeScreenProps,
  Stage,
  TouchStick,
  useControls,
  useMusic,
  usePauseWhenHidden,
} from '@ludoteca/ui/game';
import { type ReactElement, useRef, useState } from 'react';
import { isDive } from '../../rules/courses';
import { READY } from '../../rules/input';
import { boardId } from '../../rules/rewards';
import type { RaceAssets, RaceState } from '../../rules/state';
import { GhostPicker, useGhost } from '../solo/ghost-picker';
import { courseName, GAME, useText } from '../text';
import { Banner } from './banner';
import { Briefing } from './briefing';
import { ControlsButton } from './controls-button';
import type { Ghost } from './ghost';
import { BINDINGS, inputOf } from './helm';
import { Hud, Minimap } from './hud';
import { Results } from './results';
import { DIVE_TUNE, RACE_TUNE } from './sounds';
import { Standings } from './standings';
import { useRace } from './use-race';
import { Viewport, type ViewportHandle } from './viewport';

export function Screen({
  match,
  mode,
  names,
  aside,
  command,
  session,
}: RealtimeScreenProps<RaceState, RaceAssets>): ReactElement {
  const t = useText();
  const { assets } = session.world;
  const playing = mode === 'play' && match.status === 'active';
  const [bindings] = useBindings(GAME, BINDINGS);
  const controls = useControls(bindings, playing);
  const viewport = useRef<ViewportHandle>(null);
  const [saidReady, setSaidReady] = useState(false);
  const [chosen, setChosen] = useState<Seat>();
  const followed =
    chosen ?? match.ownSeats[0] ?? match.seat ?? (mode === 'replay' ? match.outcome?.ranks.indexOf(1) : 0) ?? 0;

  const state = useRace(session, {
    followed,
    // Someone who holds several seats steers the one that they follow.
    readInput: (seat) => (seat === followed ? inputOf(controls.read()) : 0) | (saidReady ? READY : 0),
    draw: (shot) => viewport.current?.draw(shot),
    ghost: (): Ghost | null => ghost,
  });

  const dive = isDive(state.course);
  const solo = state.submarines.length === 1;
  const board = playing && solo && !dive ? boardId(state.course, assets.crafts[0]?.upgraded ?? false) : null;
  const ghost = useGhost(board);
  const underWay = state.phase === 'racing' && !match.paused && (match.status === 'active' || mode === 'replay');
  useMusic(underWay ? (dive ? DIVE_TUNE : RACE_TUNE) : null);

  usePauseWhenHidden(underWay && match.commands.includes('pause'), () => command('pause'));

  const view = { state, assets, followed };
  const steering = playing && match.ownSeats.some((seat) => state.submarines[seat]?.status === 'racing');
  const kind = match.mode ? t(`modes.${match.mode}`) : t(`kinds.${dive ? 'expedition' : solo ? 'trial' : 'race'}`);
  const outcome = mode !== 'replay' || state.phase === 'over' ? match.outcome : undefined;
  const mayGetReady = playing && !saidReady && !state.submarines[followed]?.ready;
  const followable = steering ? match.ownSeats : [...state.submarines.keys()];

  return (
    <Stage
      aside={aside}
      aspect="fill"
      panel={
        !solo &&
        !outcome && (
          <Extras>
            <Standings {...view} names={names} followable={followable} onFollow={setChosen} />
          </Extras>
        )
      }
    >
      <div className="absolute inset-0 select-none overflow-hidden rounded-card bg-[#176a99] text-white">
        <Viewport
          ref={viewport}
          followed={followed}
          cast={{ course: assets.courseOf(state.course), crafts: assets.crafts, names }}
        />
        <Hud {...view} title={`${kind} · ${courseName(t, state.course)}`} />
        <Minimap {...view} />
        <Banner {...view} ghost={ghost} />
        {steering && (
          <TouchStick
            className="absolute bottom-4 left-4"
            onChange={(held) => {
              for (const way of ['up', 'down', 'left', 'right'] as const) controls.touch(way, held[way]);
            }}
          />
        )}
        {state.phase === 'briefing' && mode !== 'replay' && match.status === 'active' && (
          <Briefing
            state={state}
            onReady={mayGetReady ? () => setSaidReady(true) : undefined}
            tools={playing && <ControlsButton />}
          >
            {board && <GhostPicker board={board} />}
          </Briefing>
        )}
        {outcome && <Results {...view} match={match} outcome={outcome} names={names} />}
      </div>
    </Stage>
  );
}
