'use client';

import { Card } from '@ludoteca/ui';
import { ArrowRight, Dot } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { FighterPack, Move } from '../pack/model';
import { Portrait } from './art/pictures';
import { usePackText } from './pack-text';

/** Clockwise from pointing right, by number-pad direction. */
const ANGLES = [0, 135, 90, 45, 180, 0, 0, 225, 270, 315];

export function Arrow({ direction }: { direction: number }): ReactElement {
  const t = useTranslations('games.fighter');
  const Icon = direction === 5 ? Dot : ArrowRight;
  const style = { rotate: `${ANGLES[direction]}deg` };
  return (
    <Icon
      role="img"
      aria-label={t(`directions.${direction}`)}
      strokeWidth={3.2}
      className="inline size-[1.15em]"
      style={style}
    />
  );
}

export function Motion({ motion = '', button }: Pick<Move, 'motion' | 'button'>): ReactElement {
  const t = useTranslations('games.fighter');
  const [first = '', ...rest] = motion.replace(/[[\]]/g, '');
  return (
    <span className="inline-flex items-center gap-0.5 whitespace-nowrap font-bold">
      {motion.startsWith('[') && <span className="font-normal">{t('hold')}</span>}
      {[first, ...rest].filter(Boolean).map((direction, at) => (
        <Arrow key={at} direction={Number(direction)} />
      ))}
      {motion && ' + '}
      {t(`short.${button}`)}
    </span>
  );
}

function Specials({ pack }: { pack: FighterPack }): ReactElement {
  const text = usePackText();
  return (
    <div className="grid gap-0.5">
      {pack.moves
        .filter(({ kind }) => kind === 'special')
        .map((move) => (
          <div key={move.state} className="flex justify-between gap-2">
            <span className="truncate">{text(move.name) || move.state}</span>
            <Motion {...move} />
          </div>
        ))}
    </div>
  );
}

/** The specials of those who are fighting, as if facing right. */
export function MoveLists({ packs }: { packs: readonly FighterPack[] }): ReactElement {
  return (
    <>
      {[...new Set(packs)].map((pack) => (
        <Card
          key={pack.id}
          flush
          className="flex shrink-0 items-start gap-3 px-3 py-1.5 text-sm max-lg:leading-tight lg:p-5"
        >
          <div className="shrink-0 overflow-hidden rounded-lg max-lg:self-center" style={{ background: pack.colour }}>
            <Portrait pack={pack} className="size-11" />
          </div>
          <div className="min-w-0 flex-1">
            <h2 className="text-base">{pack.name}</h2>
            <Specials pack={pack} />
          </div>
        </Card>
      ))}
    </>
  );
}
