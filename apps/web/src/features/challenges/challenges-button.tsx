'use client';

import { Button, Dialog } from '@ludoteca/ui';
import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useTopic } from '../lobby/use-lobby';
import { ChallengeCard, useIsSpokenFor } from './challenge-cards';

/** Under a game's bar, where cards would cover a board or a clock, live challenges wait behind this. */
export function ChallengesButton(): ReactElement | null {
  const t = useTranslations('challenges');
  const challenges = useTopic('challenges').items?.filter(({ overDays }) => !overDays) ?? [];
  const isSpokenFor = useIsSpokenFor();
  const [isOpen, setOpen] = useState(false);
  const count = isSpokenFor ? 0 : challenges.length;
  if (count === 0 && isOpen) setOpen(false);
  if (count === 0) return null;
  const title = t('waiting', { count });
  return (
    <>
      <Button
        size="sm"
        variant="lamp"
        icon={<Swords />}
        className="shrink-0 animate-rise"
        onClick={() => setOpen(true)}
      >
        <span className="short-bar:sr-only">{title}</span>
      </Button>
      <Dialog open={isOpen} onOpenChange={setOpen} title={title} size="sm">
        <div className="flex flex-col gap-2">
          {challenges.map((challenge) => (
            <ChallengeCard key={challenge.id} challenge={challenge} />
          ))}
        </div>
      </Dialog>
    </>
  );
}
