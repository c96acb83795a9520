import { Button, Dialog } from '@ludoteca/ui';
import { ArrowDown01, Check, LayoutGrid, Lightbulb, Palette, Plus, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../text';
import type { Turn } from './use-turn';

/** What a player can do besides moving tiles. Each is false while it cannot be done. */
export type Tools = Record<'colour' | 'number' | 'tidy' | 'undo' | 'reset' | 'hint', (() => void) | false>;

const TOOLS: { id: keyof Tools; icon: ReactNode; key: string }[] = [
  { id: 'colour', icon: <Palette />, key: 'C' },
  { id: 'number', icon: <ArrowDown01 />, key: 'N' },
  { id: 'tidy', icon: <LayoutGrid />, key: 'T' },
  { id: 'undo', icon: <Undo2 />, key: 'U' },
  { id: 'reset', icon: <RotateCcw />, key: 'X' },
  { id: 'hint', icon: <Lightbulb />, key: 'H' },
];

const PHONE_MAIN = 'max-sm:flex-1 max-sm:gap-1 max-sm:px-1';

interface ActionBarProps {
  tools: Tools;
  turn: Turn;
  offersHints: boolean;
  isPoolEmpty: boolean;
}

export function ActionBar({ tools, turn, offersHints, isPoolEmpty }: ActionBarProps): ReactElement {
  const t = useText();
  // A phone has room for one main button, so there it is whichever suits the table.
  const hasLaid = turn.verdict !== 'nothing-laid';
  return (
    <div className="flex items-center gap-0.75 sm:gap-1.5">
      {TOOLS.filter(({ id }) => id !== 'hint' || offersHints).map(({ id, icon, key }) => (
        <Button
          key={id}
          variant="secondary"
          aria-label={t(`tools.${id}`)}
          title={`${t(`tools.${id}`)} (${key})`}
          aria-keyshortcuts={key}
          icon={icon}
          disabled={!tools[id]}
          onClick={tools[id] || undefined}
          className="w-10 shrink-0 flex-col gap-0.5! px-0! text-[9px] tracking-tight sm:w-15 sm:text-[11px] sm:tracking-normal"
        >
          {t(`tools.short.${id}`)}
        </Button>
      ))}
      <span className="flex-1 max-sm:hidden" />
      <Button
        variant="secondary"
        icon={<Plus />}
        aria-keyshortcuts="R"
        disabled={!turn.isOpen}
        onClick={turn.draw}
        className={hasLaid ? 'max-sm:hidden' : PHONE_MAIN}
      >
        {t(isPoolEmpty ? 'tools.pass' : 'tools.draw')}
      </Button>
      <Button
        variant={turn.verdict === 'ready' ? 'primary' : 'secondary'}
        icon={<Check />}
        aria-keyshortcuts="S"
        disabled={!turn.isOpen || !hasLaid}
        onClick={turn.pass}
        className={hasLaid ? PHONE_MAIN : 'max-sm:hidden'}
      >
        {t('tools.play')}
      </Button>
      {turn.doubt && <SecondThoughts turn={turn} />}
    </div>
  );
}

function SecondThoughts({ turn }: { turn: Turn }): ReactElement {
  const t = useText();
  const kind = turn.doubt === 'penalty' ? 'penalty' : turn.verdict === 'ready' ? 'ready' : 'short';
  return (
    <Dialog
      open
      size="sm"
      onOpenChange={turn.dismissDoubt}
      title={t(`doubts.${kind}.title`)}
      description={t(`doubts.${kind}.body`, { points: turn.openingPoints })}
      footer={
        <>
          <Button variant="secondary" onClick={turn.dismissDoubt}>
            {t('doubts.keep')}
          </Button>
          <Button variant={kind === 'penalty' ? 'danger' : 'primary'} onClick={turn.giveUp}>
            {t(kind === 'penalty' ? 'doubts.drawThree' : 'doubts.drawOne')}
          </Button>
        </>
      }
    />
  );
}
