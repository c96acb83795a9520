import { useClient, useEnsureUser } from '@ludoteca/ui';
import type { Evaluation } from '../../bots/evaluation';

/** Asks the club's engine about up to eight positions. The fewer they are, the longer it thinks about each. */
export function useEvaluate(): (fens: readonly string[]) => Promise<Evaluation[]> {
  const client = useClient();
  const ensureUser = useEnsureUser();
  return async (fens) => {
    await ensureUser();
    const { output } = await client.games.runTask({ game: 'chess', task: 'evaluate', input: { fens } });
    return (output as { evaluations: Evaluation[] }).evaluations;
  };
}
