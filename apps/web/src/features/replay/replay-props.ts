import type { ReplayFile } from '@ludoteca/engine';
import type { Match } from '@ludoteca/protocol';
import type { ReactNode } from 'react';

export interface ReplayProps {
  file: ReplayFile;
  /** As it ended. */
  match: Match;
  names: readonly string[];
  /** Downloads, shown under the scrubber. */
  tools: ReactNode;
}

/** Stands for `act` and `command`: a replay takes neither. */
export const refused = async (): Promise<boolean> => false;
