import { Button, useGameSettings } from '@ludoteca/ui';
import { Dices, RefreshCw, SkipForward, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { OstrichAction } from '../../rules';
import type { Choice } from '../choices';
import type { ScreenProps } from '../props';
import { DiceTray } from './dice-tray';

/** The first few turns that a player ever takes come with advice. */
const COACHED_TURNS = 8;

interface TurnCardProps extends Pick<ScreenProps, 'match' | 'names' | 'events' | 'command' | 'mode'> {
  isMine: boolean;
  choice: Choice | undefined;
  hasChoices: boolean;
  onAct(action: OstrichAction): void;
}

/** Whose turn it is, the dice, and what to do with them. */
export function TurnCard({
  match,
  names,
  events,
  command,
  mode,
  isMine,
  choice,
  hasChoices,
  onAct,
}: TurnCardProps): ReactElement {
  const t = useTranslations('games.ostrich');
  const { dice, toAct, round } = match.view;
  const [picking, setPicking] = useState({ seq: match.seq, places: [] as number[] });
  const picked = picking.seq === match.seq ? picking.places : [];
  const isCoached = useCoaching(events, match.ownSeats);
  const card = useRef<HTMLElement>(null);

  // The button that was pressed has gone by now, so the keyboard would otherwise start again from the top of the page.
  useEffect(() => {
    if (isMine && events.length > 0 && document.activeElement === document.body) {
      (card.current?.querySelector<HTMLElement>('[data-roll]') ?? card.current)?.focus({ preventScroll: true });
    }
  }, [isMine, events]);

  function pick(place: number): void {
    setPicking({
      seq: match.seq,
      places: picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place],
    });
  }

  function advice(): string {
    if (!isMine) return t('coach.watch');
    if (!dice) return t('coach.roll');
    if (picked.length > 0) return t('coach.reroll');
    if (choice) return t(choice.moves.length > 0 ? 'coach.move' : 'coach.blackDie');
    return t(hasChoices ? 'coach.choose' : 'coach.stuck');
  }

  const redCount = dice?.red.length ?? 0;
  const name = names[toAct ?? 0] ?? '';
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={t('turn.label')}
      className="felt flex flex-col justify-evenly gap-1 rounded-2xl p-1.5 text-cream outline-none sideways:grow lg:gap-3 lg:p-3"
    >
      <div className="flex items-baseline justify-between gap-2 max-lg:px-1.5">
        <h2 aria-live="polite" className="truncate text-lamp leading-tight lg:text-xl">
          {isMine && match.ownSeats.length === 1 ? t('turn.yours') : t('turn.of', { name })}
        </h2>
        <span className="shrink-0 text-sm">{t('turn.round', { round })}</span>
      </div>
      <div className="grid h-12 place-items-center">
        {dice && <DiceTray dice={dice} events={events} picked={picked} onPick={isMine ? pick : undefined} />}
        {!dice && isMine && (
          <Button
            data-roll
            variant="accent"
            icon={<Dices />}
            className="w-full"
            onClick={() => onAct({ type: 'roll' })}
          >
            {t('turn.roll')}
          </Button>
        )}
      </div>
      {mode === 'play' && (
        <div className="flex flex-wrap gap-1 *:flex-1 max-lg:*:px-1 lg:gap-2">
          <Button
            size="sm"
            variant="secondary"
            icon={<RefreshCw />}
            disabled={picked.length === 0}
            onClick={() =>
              onAct({
                type: 'reroll',
                red: picked.filter((place) => place < redCount),
                black: picked.includes(redCount),
              })
            }
          >
            {t('turn.reroll')}
          </Button>
          <Button
            size="sm"
            variant="secondary"
            icon={<SkipForward />}
            disabled={!isMine}
            onClick={() => onAct({ type: 'pass' })}
          >
            {t('turn.pass')}
          </Button>
          {match.commands.includes('undo') && (
            <Button size="sm" variant="secondary" icon={<Undo2 />} onClick={() => command('undo')}>
              {t('turn.undo')}
            </Button>
          )}
        </div>
      )}
      {mode === 'play' && isCoached && (
        <p className="min-h-12 sideways:min-h-8 text-xs max-lg:px-1.5 lg:min-h-15 lg:text-sm">{advice()}</p>
      )}
    </section>
  );
}

function useCoaching(events: ScreenProps['events'], ownSeats: readonly number[]): boolean {
  const [{ turnsTaken }, update] = useGameSettings('ostrich', { turnsTaken: 0 });
  const counted = useRef(events);
  useEffect(() => {
    const rolled =
      events !== counted.current && events.some((event) => event.type === 'rolled' && ownSeats.includes(event.seat));
    counted.current = events;
    if (rolled && turnsTaken <= COACHED_TURNS) update({ turnsTaken: turnsTaken + 1 });
  }, [events, ownSeats, turnsTaken, update]);
  return turnsTaken <= COACHED_TURNS;
}
