'use client';

import { TouchButton, TouchStick } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { BUTTONS } from '../../pack/schema/states';
import { usePads } from './pads';

/** Below the picture on an upright phone, and otherwise in the corners beside it. */
export function TouchPad(): ReactElement {
  const t = useTranslations('games.fighter');
  const pads = usePads();
  return (
    <div className="pointer-events-none inset-x-0 bottom-0 z-20 any-pointer-coarse:flex hidden items-end justify-between p-2 *:pointer-events-auto sideways:absolute lg:absolute upright:items-center upright:rounded-2xl upright:bg-[#3a2f52]">
      <TouchStick
        onChange={(held) => {
          for (const key of ['up', 'down', 'left', 'right'] as const) pads.touch(0, key, held[key]);
        }}
      />
      <div className="grid grid-cols-3 gap-1.5">
        {BUTTONS.map((button) => (
          <TouchButton key={button} label={t(`keys.${button}`)} onChange={(held) => pads.touch(0, button, held)}>
            {t(`short.${button}`)}
          </TouchButton>
        ))}
      </div>
    </div>
  );
}
