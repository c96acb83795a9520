import { IconButton } from '@ludoteca/ui';
import { isForPage } from '@ludoteca/ui/game';
import { ArrowUpDown, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { PreferencesButton } from '../preferences-button';

interface Line {
  /** How many moves are shown, out of `length`. */
  index: number;
  length: number;
  /** Left out when something else does the stepping, as in a replay. */
  onStep?(index: number): void;
}

const STEPS = {
  first: { key: 'Home', icon: <ChevronFirst />, to: () => 0 },
  previous: { key: 'ArrowLeft', icon: <ChevronLeft />, to: ({ index }: Line) => Math.max(0, index - 1) },
  next: { key: 'ArrowRight', icon: <ChevronRight />, to: ({ index, length }: Line) => Math.min(length, index + 1) },
  last: { key: 'End', icon: <ChevronLast />, to: ({ length }: Line) => length },
};

export function StepButton({ step, ...line }: Line & { step: keyof typeof STEPS }): ReactNode {
  const t = useTranslations('games.chess.tools');
  const { index, onStep } = line;
  const { icon, to } = STEPS[step];
  return (
    onStep && (
      <IconButton
        size="sm"
        label={t(step)}
        icon={icon}
        disabled={to(line) === index}
        onClick={() => onStep(to(line))}
      />
    )
  );
}

/** The buttons and keys that walk along a line of moves. */
export function Stepper({ onFlip, children, ...line }: Line & { onFlip(): void; children?: ReactNode }): ReactElement {
  const t = useTranslations('games.chess.tools');

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isForPage(event)) return;
    if (event.key === 'f') onFlip();
    const step = Object.values(STEPS).find(({ key }) => key === event.key);
    if (!step || !line.onStep) return;
    event.preventDefault();
    line.onStep(step.to(line));
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="flex items-center justify-between border-b p-1">
      <IconButton size="sm" label={t('flip')} icon={<ArrowUpDown />} onClick={onFlip} />
      <div className="flex">
        {(['first', 'previous', 'next', 'last'] as const).map((step) => (
          <StepButton key={step} step={step} {...line} />
        ))}
      </div>
      <div className="flex">
        {children}
        <PreferencesButton />
      </div>
    </div>
  );
}
