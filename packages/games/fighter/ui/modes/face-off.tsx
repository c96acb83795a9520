'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { FighterPack } from '../../pack/model';
import { both } from '../../rules/state';
import { Posed } from '../art/pictures';
import { MARQUEE, NIGHT } from '../cabinet';
import { PadMenu } from '../input/pad-menu';

interface FaceOffProps {
  title: string;
  packs: readonly [FighterPack, FighterPack];
  actions: ReactNode;
  children?: ReactNode;
}

/** Two fighters squaring up, with a menu between them. */
export function FaceOff({ title, packs, actions, children }: FaceOffProps): ReactElement {
  return (
    <div className={clsx('absolute inset-0', NIGHT)}>
      {both(packs, (pack, seat) => (
        <div key={seat} className={clsx('absolute inset-y-0 w-1/2', seat ? 'right-0 -scale-x-100' : 'left-0')}>
          <div
            className="absolute inset-0 opacity-70 [clip-path:polygon(0_0,75%_0,45%_100%,0_100%)]"
            style={{ background: `linear-gradient(100deg, ${pack.colour}, transparent)` }}
          />
          <Posed
            pack={pack}
            alternate={seat === 1 && pack === packs[0]}
            state="stand"
            density={2}
            className="absolute -top-[1cqw] -left-[9cqw] w-[56cqw] max-w-none starting:-translate-x-1/3 transition duration-300 motion-reduce:transition-none"
          />
          <span className={clsx(MARQUEE, 'absolute bottom-[2cqw] left-[4cqw] text-[5cqw]', seat && '-scale-x-100')}>
            {pack.name}
          </span>
        </div>
      ))}
      <div className="absolute inset-x-[27cqw] inset-y-[2cqw] grid content-center justify-items-center gap-[2cqw] text-center text-[max(12px,2cqw)]">
        <h2 className={clsx(MARQUEE, 'text-[5cqw] text-lamp')}>{title}</h2>
        {children}
        <PadMenu className="flex flex-wrap justify-center gap-2 text-ink">{actions}</PadMenu>
      </div>
    </div>
  );
}

/** Two of a roster, to pose on a title screen. */
export function mascots(roster: readonly [FighterPack, ...FighterPack[]]): [FighterPack, FighterPack] {
  return [roster[1] ?? roster[0], roster.at(-1) ?? roster[0]];
}
