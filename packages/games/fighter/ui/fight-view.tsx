'use client';

import type { Frame, Input, RealtimeSession, Seat } from '@ludoteca/engine';
import { Loading } from '@ludoteca/ui';
import { useMusic } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef, useState } from 'react';
import type { FighterPack } from '../pack/model';
import { type Assets, packOf } from '../rules/assets';
import { POINTER_SHIFT } from '../rules/pad';
import { both, type Fight } from '../rules/state';
import { Connection, FightHud } from './hud/hud';
import { type Hud, readHud } from './hud/read-hud';
import { useEachFrame, usePads } from './input/pads';
import { usePicture } from './scene/use-picture';
import { SelectScreen } from './select/select-screen';

export interface FightViewProps {
  session: RealtimeSession<Fight, Assets>;
  names: readonly string[];
  boxes?: boolean;
  silent?: boolean;
  /** Sees each input that a person gives. */
  onInput?(input: Input): void;
  onFrame?(frame: Frame<Fight>): void;
  /** Told who is fighting, once that is known. */
  onCast?(packs: readonly FighterPack[]): void;
  onError?(error: unknown): void;
}

/** A click on a tile is held this long, so that it outlasts a tick. */
const POINT_MS = 150;
const PING_STEP_MS = 10;

const isSelecting = ({ phase }: Pick<Hud, 'phase'>) => phase === 'fighters' || phase === 'stage';
const castOf = (hud: Hud | undefined) =>
  hud && !isSelecting(hud) ? `${both(hud.sides, ({ pack }) => pack)} ${hud.stage}` : '';

/** Plays and shows a session, whether it is online, local or a replay. It fills a cabinet. */
export function FightView(props: FightViewProps): ReactElement {
  const { session, names, boxes = false, silent } = props;
  const { assets } = session.world;
  const t = useTranslations('games.fighter');
  const pads = usePads();
  const host = useRef<HTMLDivElement>(null);
  const pointer = useRef<{ seat: Seat; tile: number; sinceMs?: number }>(null);
  const [hud, setHud] = useState<Hud>();
  const [ping, setPing] = useState<number | null>(null);
  const [failure, setFailure] = useState<string>();

  // More frames can come before React has rendered the failure.
  const stopped = useRef(false);

  function fail(error: unknown): void {
    stopped.current = true;
    setFailure(error instanceof Error ? error.message : String(error));
    props.onError?.(error);
  }

  const fighting = hud && !isSelecting(hud) ? hud : undefined;
  const [first, second] = fighting ? both(fighting.sides, (side) => packOf(side, assets)) : [];
  const stage = fighting && assets.stages[fighting.stage];
  const picture = usePicture(host, { first, second, stage }, fail);
  useMusic(silent || failure || hud?.phase === 'over' ? null : stage?.music);

  function readInput(seat: Seat, nowMs: number): Input {
    const input = pads.read(session.seats.length === 1 ? 'either' : seat === 0 ? 0 : 1);
    props.onInput?.(input);
    const pointed = pointer.current;
    if (pointed?.seat !== seat) return input;
    pointed.sinceMs ??= nowMs;
    return nowMs - pointed.sinceMs < POINT_MS ? input | ((pointed.tile + 1) << POINTER_SHIFT) : input;
  }

  useEachFrame((nowMs) => {
    if (stopped.current) return;
    try {
      const frame = session.frame(nowMs, (seat) => readInput(seat, nowMs));
      const next = readHud(frame, assets);
      if (JSON.stringify(next) !== JSON.stringify(hud)) setHud(next);
      if (castOf(next) === castOf(hud)) picture.draw(frame, nowMs, boxes);
      else if (castOf(next)) props.onCast?.(both(next.sides, (side) => packOf(side, assets)));
      setPing(session.roundTripMs === null ? null : Math.round(session.roundTripMs / PING_STEP_MS) * PING_STEP_MS);
      props.onFrame?.(frame);
    } catch (error) {
      fail(error);
    }
  }, picture.isReady && !failure);

  const chooser = session.seats.find((seat) => !hud?.sides[seat]?.choice.locked);
  return (
    <div data-phase={hud?.phase} className="absolute inset-0">
      <div ref={host} role="img" aria-label={t('hud.picture')} className="size-full" />
      {!hud && !failure && <Loading className="absolute inset-0" />}
      {fighting && <FightHud hud={fighting} assets={assets} names={names} />}
      {hud && !fighting && (
        <SelectScreen
          key={hud.phase}
          title={t(`select.${hud.phase}`)}
          packs={hud.phase === 'fighters' ? assets.roster : assets.stages}
          cursors={both(hud.sides, ({ choice }, seat) => ({ ...choice, seat, name: names[seat] ?? '' })).filter(
            ({ seat }) => hud.phase === 'fighters' || hud.sides[seat].votes,
          )}
          seconds={hud.seconds}
          onPick={
            chooser === undefined
              ? undefined
              : (tile) => {
                  pointer.current = { seat: chooser, tile };
                }
          }
        />
      )}
      {ping !== null && <Connection roundTripMs={ping} />}
      {failure && (
        <div
          role="alert"
          className="absolute inset-0 grid select-text content-center gap-2 bg-[#140c1ee0] p-[4cqw] text-center"
        >
          <strong className="text-lamp">{t('stopped')}</strong>
          <code className="whitespace-pre-wrap text-sm">{failure}</code>
        </div>
      )}
    </div>
  );
}
