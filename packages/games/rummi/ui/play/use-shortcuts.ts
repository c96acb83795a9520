import { isForPage } from '@ludoteca/ui/game';
import { useEffect, useEffectEvent } from 'react';

/** What each key does, by its letter or name in lower case. Ctrl+Z stands for `u`. */
export type Shortcuts = Readonly<Record<string, (() => unknown) | false | undefined>>;

export function useShortcuts(shortcuts: Shortcuts): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key?.toLowerCase();
    const isUndo = key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !isTyping(event);
    if (event.defaultPrevented || event.repeat || (isForPage(event) && !isUndo)) return;
    const action = shortcuts[isUndo ? 'u' : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
