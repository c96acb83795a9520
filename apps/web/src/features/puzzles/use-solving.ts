'use client';

import type { Verdict } from '@ludoteca/engine';
import type { AttemptReply, PuzzleAttempt, StepReply } from '@ludoteca/protocol';
import { toast, useClient, useErrorText } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { type UseQueryResult, useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { VERDICT_SOUNDS } from './sounds';

/** How long each position on the way to the other side's reply is shown. */
const VIA_MS = 450;

type Answer = AttemptReply & Partial<StepReply>;

export interface Solving extends AttemptReply {
  view: unknown;
  /** Of the last action, if it was played on this page. */
  verdict: Verdict | null;
  /** A request is on its way, or a reply is being shown. */
  isBusy: boolean;
  act(action: unknown): Promise<Verdict | null>;
  /** Resolves to whether it worked. */
  giveUp(): Promise<boolean>;
  retry(): void;
}

interface SolvingOptions {
  refetch: UseQueryResult<AttemptReply>['refetch'];
  /** A try has ended on this page. */
  onEnd?(attempt: PuzzleAttempt): void;
}

/** Plays one attempt. Of what was `fetched` and the answer to its own last request, it shows the later. */
export function useSolving(fetched: AttemptReply, { refetch, onEnd }: SolvingOptions): Solving {
  const { puzzles } = useClient();
  const errorText = useErrorText(fetched.attempt.game);
  const [answer, setAnswer] = useState<Answer>(fetched);
  const latest: Answer = fetched.attempt.turn > answer.attempt.turn ? fetched : answer;
  const { attempt, standing, verdict = null, via = [] } = latest;
  const { id, turn } = attempt;

  useEffect(() => {
    const { via } = answer;
    if (!via?.length) return;
    const timer = setTimeout(() => setAnswer({ ...answer, via: via.slice(1) }), VIA_MS);
    return () => clearTimeout(timer);
  }, [answer]);

  const request = useMutation({
    mutationFn: (perform: () => Promise<Answer>) => perform(),
    onSuccess(reply) {
      setAnswer(reply);
      if (reply.verdict) playEffect(VERDICT_SOUNDS[reply.verdict]);
      if (reply.attempt.ending) onEnd?.(reply.attempt);
    },
    onError(error) {
      toast(errorText(error), 'warning');
      // The club may be ahead, after another device's move or a lost answer, or behind, after a restore.
      void refetch().then(({ isSuccess, data }) => {
        if (isSuccess && data.attempt.id === id) setAnswer((now) => (now === answer ? data : now));
      });
    },
  });
  const send = (perform: () => Promise<Answer>): Promise<Answer | null> =>
    request.mutateAsync(perform).catch(() => null);

  return {
    attempt,
    standing,
    verdict,
    view: via.length > 0 ? via[0] : attempt.view,
    isBusy: request.isPending || via.length > 0,
    act: async (action) => (await send(() => puzzles.step({ id, turn, action })))?.verdict ?? null,
    giveUp: async () => (await send(() => puzzles.giveUp({ id, turn }))) !== null,
    retry: () => request.mutate(() => puzzles.retry({ id, turn })),
  };
}
