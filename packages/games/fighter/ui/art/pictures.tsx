'use client';

import { type ReactElement, useEffect, useRef } from 'react';
import type { FighterPack, StagePack } from '../../pack/model';
import { VIEW_WIDTH } from '../../rules/arena';
import { frameOf } from '../../rules/state';
import { jointsAt } from './animation';
import { paintBackdrop, VIEW_HEIGHT } from './backdrop';
import { frameBoxes } from './boxes';
import { costumeOf } from './costume';
import { type Bounds, contextOf, drawPieces, type Piece, transform, within } from './piece';

interface CanvasProps {
  bounds: Bounds;
  density: number;
  /** Drawn again whenever one of these changes. */
  subject: readonly unknown[];
  make(): Promise<Piece[]>;
  className?: string;
}

function PiecesCanvas({ bounds, density, subject, make, className }: CanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [left, top, width, height] = bounds;
  useEffect(() => {
    let current = true;
    const draw = (pieces: Piece[]) => {
      if (!current || !canvas.current) return;
      const context = contextOf(canvas.current);
      context.setTransform(density, 0, 0, density, -left * density, -top * density);
      context.clearRect(left, top, width, height);
      drawPieces(context, pieces);
    };
    // A damaged image leaves its picture blank; the fight and the preview page say why.
    make().then(draw, () => draw([]));
    return () => {
      current = false;
    };
  }, subject);
  return <canvas ref={canvas} aria-hidden width={width * density} height={height * density} className={className} />;
}

interface FighterPictureProps {
  pack: FighterPack;
  alternate?: boolean;
  className?: string;
}

export function Portrait({ pack, alternate, className }: FighterPictureProps): ReactElement {
  async function make(): Promise<Piece[]> {
    const { head, pieces } = await costumeOf(pack, alternate);
    return within(transform(-head[0], -head[1]), pieces('stance'));
  }
  return (
    <PiecesCanvas bounds={[-56, -48, 112, 112]} density={2} subject={[pack, alternate]} {...{ make, className }} />
  );
}

interface PosedProps extends FighterPictureProps {
  state: string;
  time?: number;
  boxes?: boolean;
  density?: number;
}

/** A whole fighter at one moment of a state. */
export function Posed({ pack, alternate, state, time = 0, boxes, density = 1.5, className }: PosedProps): ReactElement {
  async function make(): Promise<Piece[]> {
    const frame = frameOf({ state, time: Math.floor(time) }, pack);
    const pieces = (await costumeOf(pack, alternate)).pieces(frame.pose, jointsAt(pack, state, time));
    return [...within(transform(frame.anchor[0], -frame.anchor[1]), pieces), ...(boxes ? frameBoxes(frame) : [])];
  }
  const subject = [pack, alternate, state, time, boxes];
  return <PiecesCanvas bounds={[-170, -340, 390, 360]} {...{ density, subject, make, className }} />;
}

export function StagePicture({ stage, className }: { stage: StagePack; className?: string }): ReactElement {
  const make = async () => (await paintBackdrop(stage, 0.5)).behind(0, 0);
  const bounds = [-VIEW_WIDTH / 2, 0, VIEW_WIDTH, VIEW_HEIGHT] as const;
  return <PiecesCanvas density={0.5} subject={[stage]} {...{ bounds, make, className }} />;
}
