import { type Client, Problem } from '@ludoteca/client';

export interface SaveSlot<Data> {
  game: string;
  slot: string;
  /** Makes sense of what the slot holds, which is `undefined` when it is empty. */
  read(stored: unknown): Data;
}

/**
 * Gives what the save should become, from what it is now. It may first ask the player, and may give `latest` back to
 * write nothing. It runs again if the write fails, so making it twice must do no harm.
 */
export type SaveEdit<Data> = (latest: Data) => Data | Promise<Data>;

const ATTEMPTS = 5;
const RETRY_AFTER_MS = 500;

/** Reads, edits and writes a save, and starts again if another tab or device wrote it meanwhile. */
export async function editSave<Data>(
  { saves }: Pick<Client, 'saves'>,
  { game, slot, read }: SaveSlot<Data>,
  edit: SaveEdit<Data>,
): Promise<Data> {
  for (let attempt = 1; ; attempt++) {
    try {
      const stored = await saves.get({ game, slot });
      const latest = read(stored?.data);
      const data = await edit(latest);
      if (data !== latest) await saves.put({ game, slot, data, etag: stored?.etag ?? null });
      return data;
    } catch (error) {
      if (attempt === ATTEMPTS || !(error instanceof Problem) || !(error.status === 412 || error.isTemporary))
        throw error;
      if (error.isTemporary) await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS * attempt));
    }
  }
}
