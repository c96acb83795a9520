import type { Match } from '@ludoteca/protocol';
import { Button, Card, Section } from '@ludoteca/ui';
import { Drill } from '@ludoteca/ui/game';
import { GraduationCap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSeatNames } from '../local/use-roster';
import { useText } from '../text';
import { Retry } from './retry';
import { Summaries } from './summaries';
import { TurnRow } from './turn-row';
import { mistakesOf, type PlayedTurn } from './turns';
import { useReviewed } from './use-reviewed';

interface MatchReviewProps {
  match: Match;
  turns: readonly PlayedTurn[];
  names: readonly string[];
}

export function MatchReview({ match, turns, names: given }: MatchReviewProps): ReactElement {
  const t = useText();
  const names = useSeatNames(match, given);
  const reviewed = useReviewed(turns);
  const [seat, setSeat] = useState(match.ownSeats[0] ?? 0);
  const [isLearning, setLearning] = useState(false);
  if (reviewed.length < turns.length) {
    return (
      <label className="m-auto grid w-64 gap-2 py-12 text-center font-bold text-muted">
        {t('review.solving')}
        <progress max={turns.length} value={reviewed.length} />
      </label>
    );
  }

  const mistakes = mistakesOf(reviewed, seat);
  if (isLearning) {
    return (
      <Drill items={mistakes} onClose={() => setLearning(false)}>
        {(turn, step) => <Retry turn={turn} step={step} />}
      </Drill>
    );
  }
  const hasRounds = turns.some(({ round }) => round > 1);
  const learn = mistakes.length > 0 && (
    <Button icon={<GraduationCap />} onClick={() => setLearning(true)}>
      {t('review.learn', { count: mistakes.length })}
    </Button>
  );
  return (
    <div className="mx-auto w-full max-w-5xl space-y-5 p-3 sm:p-6">
      <Summaries turns={reviewed} {...{ names, seat, hasRounds }} onSeat={setSeat} />
      <Section
        title={<span className="wrap-anywhere">{t('review.turnsOf', { name: names[seat] ?? '' })}</span>}
        lead={t('review.lead')}
        actions={learn}
      >
        <Card flush className="divide-y empty:hidden">
          {reviewed
            .filter((turn) => turn.seat === seat)
            .map((turn) => (
              <TurnRow key={`${turn.round} ${turn.number}`} turn={turn} hasRounds={hasRounds} />
            ))}
        </Card>
      </Section>
    </div>
  );
}
