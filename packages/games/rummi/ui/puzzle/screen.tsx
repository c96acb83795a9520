import { Button } from '@ludoteca/ui';
import { Extras, type PuzzleScreenProps, Stage, useLayout } from '@ludoteca/ui/game';
import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PuzzleAction, PuzzleView } from '../../puzzles/rules';
import { isValidTable } from '../../rules/judge';
import { without } from '../../rules/tiles';
import { ToolButtons } from '../play/action-bar';
import { FoldedHelp } from '../play/handling-help';
import { SetsPicture } from '../play/picture';
import { usePosition } from '../play/use-position';
import { useShortcuts } from '../play/use-shortcuts';
import { useText } from '../text';

export function PuzzleScreen({ view, canAct, act, aside }: PuzzleScreenProps<PuzzleView, PuzzleAction>): ReactElement {
  const t = useText();
  const isWide = useLayout() === 'wide';
  const { board, tools, table, objection } = usePosition({ ...view, opened: true }, canAct, view.laid);
  const left = without(view.rack, table.flat()).length;
  // Only a finished table can be played, so that no slip of a finger fails the puzzle.
  const play = canAct && left === 0 && isValidTable(table) && (() => act({ type: 'play', table }));
  useShortcuts({ s: play });

  // Sets are broken most of the time here, and the board marks them. It needs saying only once the rack is empty.
  const fault = objection ? t(`refusals.${objection}`) : left === 0 && !isValidTable(table) && t('status.invalid');
  const tone = fault ? 'text-danger' : play && 'text-success';
  const bar = (
    <div className="flex flex-wrap items-center gap-1 lg:gap-3">
      <div className="flex max-lg:w-full">
        <ToolButtons tools={tools} />
      </div>
      <p role="status" className={clsx('flex-1 pl-1 font-bold text-sm leading-tight lg:text-right lg:text-base', tone)}>
        {fault || (play ? t('status.ready') : t('puzzles.left', { count: left }))}
      </p>
      <Button
        variant={play ? 'primary' : 'secondary'}
        icon={<Check />}
        aria-keyshortcuts="S"
        disabled={!play}
        onClick={play || undefined}
      >
        {t('tools.play')}
      </Button>
    </div>
  );
  const controls = (
    <>
      {!isWide && bar}
      <Extras>
        <FoldedHelp inMatch={false} />
      </Extras>
    </>
  );

  return (
    <Stage aspect="fill" aside={aside} controls={controls}>
      <div className="absolute inset-0 flex flex-col gap-1.5">
        <div className="relative min-h-0 flex-1">{board}</div>
        {isWide && bar}
      </div>
    </Stage>
  );
}

export function PuzzlePicture({ view }: { view: PuzzleView }): ReactElement {
  return <SetsPicture sets={view.table} rack={view.rack} />;
}
