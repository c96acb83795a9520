import { Button, Dialog } from '@ludoteca/ui';
import { ArrowDown01, Check, LayoutGrid, Lightbulb, Palette, Plus, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../text';
import type { Tools } from './tools';
import type { Turn } from './use-turn';

const TOOLS: { id: keyof Tools; icon: ReactNode; key: string }[] = [
  { id: 'colour', icon: <Palette />, key: 'C' },
  { id: 'number', icon: <ArrowDown01 />, key: 'N' },
  { id: 'tidy', icon: <LayoutGrid />, key: 'T' },
  { id: 'undo', icon: <Undo2 />, key: 'U' },
  { id: 'reset', icon: <RotateCcw />, key: 'X' },
  { id: 'hint', icon: <Lightbulb />, key: 'H' },
];

interface ActionBarProps {
  tools: Tools;
  turn: Turn;
  offersHints: boolean;
  isPoolEmpty: boolean;
}

export function ActionBar({ tools, turn, offersHints, isPoolEmpty }: ActionBarProps): ReactElement {
  const t = useText();
  const hasLaid = turn.verdict !== 'nothing-laid';
  return (
    <div className="flex flex-wrap gap-1 sideways:mt-auto lg:gap-1.5">
      <ToolButtons tools={tools} offersHints={offersHints} />
      <Button
        variant="secondary"
        icon={<Plus />}
        aria-keyshortcuts="R"
        disabled={!turn.isOpen}
        onClick={turn.draw}
        className="max-lg:flex-1"
      >
        {t(isPoolEmpty ? 'tools.pass' : 'tools.draw')}
      </Button>
      <Button
        variant={turn.verdict === 'ready' ? 'primary' : 'secondary'}
        icon={<Check />}
        aria-keyshortcuts="S"
        disabled={!turn.isOpen || !hasLaid}
        onClick={turn.pass}
        className="max-lg:flex-1"
      >
        {t('tools.play')}
      </Button>
      {turn.doubt && <SecondThoughts turn={turn} />}
    </div>
  );
}

export function ToolButtons({ tools, offersHints }: { tools: Tools; offersHints?: boolean }): ReactElement {
  const t = useText();
  return (
    <div className="flex grow gap-1 max-lg:w-full lg:gap-1.5">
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
          className="min-w-11 flex-col gap-0! px-0! text-xs max-lg:flex-1 max-lg:tracking-tight lg:w-15"
        >
          {t(`tools.short.${id}`)}
        </Button>
      ))}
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
