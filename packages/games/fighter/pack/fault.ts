export interface Fault {
  /** A file of the pack, with its line and column where they are known, such as `pack.json:12:5`. */
  place: string;
  message: string;
}

const MOST_FAULTS_SHOWN = 20;

/** Something that the pack's author can put right. Its message has a line for each fault. */
export class PackError extends Error {
  constructor(readonly faults: readonly Fault[]) {
    const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ place, message }) => `${place}: ${message}`);
    if (faults.length > lines.length) lines.push(`and ${faults.length - lines.length} more`);
    super(lines.join('\n'));
  }
}

export function packError(place: string, message: string): PackError {
  return new PackError([{ place, message }]);
}
