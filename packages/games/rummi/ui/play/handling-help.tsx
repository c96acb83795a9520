import type { ReactElement } from 'react';
import { useText } from '../text';

const GESTURES = ['drag', 'hold', 'tap', 'double', 'twin'];
const KEYS = [
  ['R', 'tools.draw'],
  ['S', 'help.pass'],
  ['C', 'tools.colour'],
  ['N', 'tools.number'],
  ['U', 'tools.undo'],
  ['X', 'tools.reset'],
  ['T', 'tools.tidy'],
  ['H', 'tools.hint'],
  ['P', 'help.pause'],
  ['M', 'help.mute'],
  ['Esc', 'help.leave'],
] as const;

/** The gestures and keys, for the side panel and the rules. */
export function HandlingHelp(): ReactElement {
  const t = useText();
  return (
    <div className="space-y-3">
      <ul className="list-disc space-y-1 pl-5">
        {GESTURES.map((gesture) => (
          <li key={gesture}>{t.rich(`help.${gesture}`, { b: (text) => <b>{text}</b> })}</li>
        ))}
      </ul>
      <p className="pointer-coarse:hidden">{t('board.keyboard')}</p>
      <dl className="pointer-coarse:hidden grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-2 gap-y-1.5">
        {KEYS.map(([key, label]) => (
          <div key={key} className="flex items-center gap-2 leading-tight">
            <dt>
              <kbd className="grid h-6 min-w-6 place-items-center rounded-md border border-b-2 bg-raised px-1 font-bold font-sans text-xs">
                {key}
              </kbd>
            </dt>
            <dd>{t(label)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
