'use client';

import { useStayAwake } from '@ludoteca/ui';
import { Extras, Stage, useLayout } from '@ludoteca/ui/game';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ControlsCard } from './input/controls-card';
import { PadMenu } from './input/pad-menu';
import { TouchPad } from './input/touch-pad';

/** The lettering of the arcade screen. */
export const MARQUEE =
  'font-black font-sans uppercase italic leading-none [paint-order:stroke] [-webkit-text-stroke:0.16em_#1d1220]';
export const NIGHT = 'bg-[radial-gradient(ellipse_at_50%_35%,#4a2f7a,#1a1030_75%)]';
export const SEAT_COLOURS = ['#ff5a4e', '#4eb4ff'] as const;

interface CabinetProps {
  aside?: ReactNode;
  panel?: ReactNode;
  playable?: boolean;
  /** A title screen has only buttons to tap, so its settings get the pad's room. */
  isTitle?: boolean;
  children: ReactNode;
}

/** A clicked switch would keep the keyboard to itself. It takes the focus only after the pointer is up. */
function returnKeys(): void {
  setTimeout(() => document.querySelector<HTMLElement>('input:is([type=radio], [type=checkbox]):focus')?.blur());
}

/** The 16:9 picture, inside which everything is measured in `cqw`, with the pad and the panels around it. */
export function Cabinet({ aside, panel, playable = true, isTitle, children }: CabinetProps): ReactElement {
  const layout = useLayout();
  useStayAwake(playable);
  const own = (
    <div className="contents" onPointerUp={returnKeys}>
      {panel}
    </div>
  );
  const keys = playable && <ControlsCard />;
  const controls =
    layout === 'upright' && playable ? (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      <div tabIndex={0} className="flex flex-[1_1_0px] flex-col gap-1 overflow-y-auto *:*:shrink-0">
        {own}
        {matchMedia('(any-pointer: coarse)').matches ? <Extras>{keys}</Extras> : keys}
      </div>
    ) : (
      <Extras>
        {own}
        {keys}
      </Extras>
    );
  const pad = playable && !isTitle && <TouchPad />;
  return (
    <Stage
      aspect={layout === 'sideways' ? 'fill' : 16 / 9}
      className="upright:bg-[#1a1030]"
      controls={controls}
      aside={
        <>
          {aside}
          {layout === 'upright' && pad}
        </>
      }
    >
      <div className="absolute inset-0 sideways:block hidden rounded-xl bg-[#140c1e]" />
      <div className="@container relative aspect-video w-[min(100cqw,177.7cqh)] select-none overflow-hidden bg-[#140c1e] text-white sideways:rounded-xl lg:rounded-xl lg:shadow-lifted">
        {children}
      </div>
      {layout !== 'upright' && pad}
    </Stage>
  );
}

interface CurtainProps {
  title: string;
  /** Stands to the left, as a winner does. */
  picture?: ReactNode;
  actions: ReactNode;
  solid?: boolean;
  children?: ReactNode;
}

/** A message over the picture, with a menu. */
export function Curtain({ title, picture, actions, solid, children }: CurtainProps): ReactElement {
  return (
    <div className={clsx('absolute inset-0 flex overflow-auto p-[2cqw]', solid ? NIGHT : 'bg-[#140c1ed0]')}>
      {picture && <div className="my-auto w-[40cqw] shrink-0 *:w-full">{picture}</div>}
      <div className="m-auto grid min-w-0 justify-items-center gap-[1.8cqw] text-center text-[max(12px,2.1cqw)]">
        <h2 className={clsx(MARQUEE, 'text-[5.4cqw] text-lamp')}>{title}</h2>
        {children}
        <PadMenu className="flex flex-wrap justify-center gap-2 text-ink">{actions}</PadMenu>
      </div>
    </div>
  );
}
