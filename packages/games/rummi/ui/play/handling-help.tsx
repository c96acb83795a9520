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
/** The keys that need no match. */
const DESK_KEYS = [['S', 'tools.play'], ...KEYS.filter(([key]) => 'CNUXT'.includes(key))] as const;

/** The gestures and keys, for the side panel and the rules. */
export function HandlingHelp({ inMatch = true }: { inMatch?: boolean }): ReactElement {
  const t = useText();
  return (
    <div className="space-y-3">
      <ul className="list-disc space-y-1 pl-5">
        {GESTURES.map((gesture) => (
          <li key={gesture}>{t.rich(`help.${gesture}`, { b: (text) => <b>{text}</b> })}</li>
        ))}
        <li className="not-any-pointer-coarse:hidden">{t.rich('help.zoom', { b: (text) => <b>{text}</b> })}</li>
      </ul>
      <p className="pointer-coarse:hidden">{t('board.keyboard')}</p>
      <dl className="pointer-coarse:hidden grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-2 gap-y-1.5">
        {(inMatch ? KEYS : DESK_KEYS).map(([key, label]) => (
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

/** Folded away, beside a board. */
export function FoldedHelp({ open, inMatch }: { open?: boolean; inMatch?: boolean }): ReactElement {
  const t = useText();
  return (
    <details open={open} className="rounded-card border bg-surface px-4 py-2.5 text-sm shadow-card open:pb-4">
      <summary className="font-extrabold max-lg:-my-2.5 max-lg:py-3">{t('help.title')}</summary>
      <div className="mt-2">
        <HandlingHelp inMatch={inMatch} />
      </div>
    </details>
  );
}
