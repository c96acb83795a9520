import { IconButton } from '@ludoteca/ui';
import { isForPage } from '@ludoteca/ui/game';
import { ArrowUpDown, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { PreferencesButton } from '../preferences-button';

interface StepperProps {
  /** How many moves are shown, out of `length`. */
  index: number;
  length: number;
  /** Left out when something else does the stepping, as in a replay. */
  onStep?(index: number): void;
  onFlip(): void;
  children?: ReactNode;
}

/** The buttons and keys that walk along a line of moves. */
export function Stepper({ index, length, onStep, onFlip, children }: StepperProps): ReactElement {
  const t = useTranslations('games.chess.tools');
  const steps = [
    { id: 'first', key: 'Home', icon: <ChevronFirst />, to: 0 },
    { id: 'previous', key: 'ArrowLeft', icon: <ChevronLeft />, to: Math.max(0, index - 1) },
    { id: 'next', key: 'ArrowRight', icon: <ChevronRight />, to: Math.min(length, index + 1) },
    { id: 'last', key: 'End', icon: <ChevronLast />, to: length },
  ];

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isForPage(event)) return;
    if (event.key === 'f') onFlip();
    const step = steps.find(({ key }) => key === event.key);
    if (!step || !onStep) return;
    event.preventDefault();
    onStep(step.to);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="flex items-center justify-between border-b p-1">
      <IconButton size="sm" label={t('flip')} icon={<ArrowUpDown />} onClick={onFlip} />
      {onStep && (
        <div className="flex">
          {steps.map(({ id, icon, to }) => (
            <IconButton
              key={id}
              size="sm"
              label={t(id)}
              icon={icon}
              disabled={to === index}
              onClick={() => onStep(to)}
            />
          ))}
        </div>
      )}
      <div className="flex">
        {children}
        <PreferencesButton />
      </div>
    </div>
  );
}
