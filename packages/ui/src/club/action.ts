'use client';

import { type QueryKey, type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from '../overlays/toast';
import { useErrorText } from './error-text';

interface ActionOptions<Reply> {
  /** Whose refusals may explain a failure. */
  game?: string;
  /** Shown when it has worked. */
  done?: string;
  /** The queries that it makes stale. */
  refresh?: QueryKey;
  onSuccess?: (reply: Reply) => unknown;
}

/** Something that the player does, which says why when it fails. */
export function useAction<Reply, Input = void>(
  perform: (input: Input) => Promise<Reply>,
  { game, done, refresh, onSuccess }: ActionOptions<Reply> = {},
): UseMutationResult<Reply, Error, Input> {
  const errorText = useErrorText(game);
  const queries = useQueryClient();
  return useMutation({
    mutationFn: perform,
    onError: (error) => toast(errorText(error), 'danger'),
    async onSuccess(reply) {
      if (done) toast(done, 'success');
      if (refresh) await queries.invalidateQueries({ queryKey: refresh });
      await onSuccess?.(reply);
    },
  });
}
