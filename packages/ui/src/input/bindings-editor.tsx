'use client';

import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../controls/button';
import type { Bindings } from '../settings/settings';
import { useBindings } from '../settings/use-settings';
import { heldOnGamepads } from './gamepad';
import { keyName, rebind } from './rebind';

/** Calls back with the next key or gamepad input pressed, or with null on Escape. */
function awaitPress(done: (key: string | null) => void): () => void {
  const resting = heldOnGamepads();
  const timer = setInterval(() => {
    const pressed = heldOnGamepads().find((key) => !resting.includes(key));
    if (pressed) done(pressed);
  }, 50);
  function press(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    done(event.code === 'Escape' ? null : event.code);
  }
  addEventListener('keydown', press, true);
  return () => {
    clearInterval(timer);
    removeEventListener('keydown', press, true);
  };
}

interface BindingsEditorProps<Control extends string> {
  game: string;
  defaults: Bindings<Control>;
  label: (control: Control) => string;
}

export function BindingsEditor<Control extends string>({
  game,
  defaults,
  label,
}: BindingsEditorProps<Control>): ReactElement {
  const t = useTranslations('common');
  const [bindings, save] = useBindings(game, defaults);
  const [waiting, setWaiting] = useState<Control>();

  useEffect(() => {
    if (!waiting) return;
    return awaitPress((key) => {
      if (key) save(rebind(bindings, waiting, key));
      setWaiting(undefined);
    });
  }, [waiting, bindings, save]);

  return (
    <div className="space-y-3">
      <div className="grid gap-x-4 sm:grid-cols-2">
        {(Object.keys(defaults) as Control[]).map((control) => (
          <button
            key={control}
            type="button"
            onClick={() => setWaiting(control)}
            className="flex min-h-10 items-center justify-between gap-3 rounded-lg px-2 text-left hover:bg-sunken"
          >
            <span className="font-bold">{label(control)}</span>
            <span aria-live="polite" className="flex flex-wrap justify-end gap-1 text-sm">
              {waiting === control
                ? t('pressKey')
                : bindings[control].map((key) => (
                    <kbd key={key} className="rounded-md border border-b-2 bg-raised px-1.5 font-bold font-sans">
                      {keyName(key)}
                    </kbd>
                  ))}
            </span>
          </button>
        ))}
      </div>
      <Button variant="secondary" size="sm" onClick={() => save({})}>
        {t('resetControls')}
      </Button>
    </div>
  );
}
