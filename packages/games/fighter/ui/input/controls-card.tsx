'use client';

import { Button, Card, Dialog, useBindings } from '@ludoteca/ui';
import { BindingsEditor, keyName } from '@ludoteca/ui/game';
import { Gamepad2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { controlOf, DEFAULT_BINDINGS, type Key, keyOf } from './bindings';

const GROUPS = {
  move: ['up', 'left', 'down', 'right'],
  punches: ['LP', 'MP', 'HP'],
  kicks: ['LK', 'MK', 'HK'],
} satisfies Record<string, Key[]>;

export function ControlsButton(): ReactElement {
  const t = useTranslations('games.fighter');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" icon={<Gamepad2 />} onClick={() => setOpen(true)}>
        {t('controls.title')}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} size="lg" title={t('controls.title')} description={t('controls.hint')}>
        <BindingsEditor
          game="fighter"
          defaults={DEFAULT_BINDINGS}
          label={(control) => t('controls.label', { player: control.charAt(0), key: t(`keys.${keyOf(control)}`) })}
        />
      </Dialog>
    </>
  );
}

/** The keys as they are mapped now. */
export function ControlsCard(): ReactElement {
  const t = useTranslations('games.fighter');
  const [bindings] = useBindings('fighter', DEFAULT_BINDINGS);
  return (
    <Card className="grid gap-2 text-sm">
      <div className="grid pointer-coarse:hidden grid-cols-[1fr_auto_auto] items-center gap-x-3 gap-y-1">
        {Object.entries(GROUPS).map(([group, keys]) => (
          <div key={group} className="contents">
            <span className="font-bold">{t(`controls.${group}`)}</span>
            {([0, 1] as const).map((player) => (
              <span key={player} className="flex gap-0.5" title={t('player', { number: player + 1 })}>
                {keys.map((key) => (
                  <kbd
                    key={key}
                    className="min-w-5.5 rounded border border-b-2 bg-raised px-1 text-center font-bold font-sans"
                  >
                    {keyName(bindings[controlOf(player, key)][0] ?? '–').replace('Semicolon', ';')}
                  </kbd>
                ))}
              </span>
            ))}
          </div>
        ))}
      </div>
      <ControlsButton />
    </Card>
  );
}
