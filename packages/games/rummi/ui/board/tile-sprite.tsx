import clsx from 'clsx';
import { memo, useLayoutEffect, useRef, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import type { ZoneName } from '../desk/desk';
import type { Point, Size } from '../desk/geometry';
import { TILE_HEIGHT, TileArt } from './tile-art';

/** A tile's middle and size on the board, in pixels. */
export interface Placing extends Point, Size {
  piece: Piece;
  zone: ZoneName | 'hand';
}

/** How a tile first comes on to the board: flying in from a point, or turning over where it lies. */
export type Entrance = (Point & { delayMs: number }) | 'flip' | null;

interface TileSpriteProps extends Placing {
  label: string;
  isRaised: boolean;
  isFresh: boolean;
  /** Slides slowly enough for the eye to follow what someone else did. */
  isLeisurely: boolean;
  entranceOf(piece: Piece): Entrance;
}

const EASING = 'cubic-bezier(0.2, 0.8, 0.25, 1)';
const RISE = 0.14;

const POSES = {
  resting: 'z-10 duration-200',
  leisurely: 'z-10 duration-600',
  raised: 'z-20 bg-lamp ring-2 ring-lamp duration-150',
  carried: 'z-40 drop-shadow-[0_7px_5px_rgb(0_0_0/0.45)] duration-[35ms] will-change-transform',
};

function placed({ x, y }: Point, height: number): string {
  return `translate(calc(${x}px - 50%), calc(${y}px - 50%)) scale(${height / TILE_HEIGHT})`;
}

/** One element follows a tile wherever it goes, so every move, on the rack or the table, is a slide. */
export const TileSprite = memo(function TileSprite(props: TileSpriteProps) {
  const { piece, label, x, y, width, height, zone, isRaised, isFresh } = props;
  const lying = props.isLeisurely ? 'leisurely' : 'resting';
  const pose = zone === 'hand' ? 'carried' : isRaised ? 'raised' : lying;
  const element = useRef<HTMLDivElement>(null);
  const [first] = useState(() => ({ entrance: props.entranceOf(piece), x, y, height }));

  useLayoutEffect(() => {
    const { entrance } = first;
    if (!entrance) return;
    const from =
      entrance === 'flip'
        ? { transform: `${placed(first, first.height)} scaleX(0)` }
        : { transform: placed(entrance, first.height / 2), opacity: 0, zIndex: 30 };
    const delay = entrance === 'flip' ? 0 : entrance.delayMs;
    const flight = element.current?.animate([{ ...from, offset: 0 }], {
      duration: 420,
      delay,
      easing: EASING,
      fill: 'backwards',
    });
    return () => flight?.cancel();
  }, [first]);

  return (
    <div
      ref={element}
      role="img"
      aria-label={label}
      data-piece={piece}
      data-zone={zone}
      data-pose={pose}
      style={{
        width: (TILE_HEIGHT * width) / height,
        height: TILE_HEIGHT,
        transform: placed({ x, y: isRaised ? y - RISE * width : y }, height),
        transitionTimingFunction: EASING,
      }}
      className={clsx(
        'absolute top-0 left-0 cursor-grab rounded-[7px] transition-transform motion-reduce:transition-none',
        POSES[pose],
      )}
    >
      <TileArt piece={piece} fresh={isFresh} aspect={width / height} className="size-full" />
    </div>
  );
});
