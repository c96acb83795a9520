'use client';

import { isForPage } from '@ludoteca/ui/game';
import { useEffect } from 'react';

/** Moves through positions by the arrow keys, Home and End. `goTo` may be given one beyond either end. */
export function useStepKeys(
  { position, last, stride = 1 }: { position: number; last: number; stride?: number },
  goTo: (position: number) => void,
): void {
  useEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: position - stride,
      ArrowRight: position + stride,
      Home: 0,
      End: last,
    };
    function press(event: KeyboardEvent): void {
      const target = targets[event.key];
      if (target === undefined || event.defaultPrevented || isForPage(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
