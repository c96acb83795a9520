import type { PackRef } from './log';
import type { ReadPack } from './realtime/contract';
import type { Refusal } from './refusal';

/** A piece of a game's content. The platform keeps its bytes by their SHA-256 `hash`, and never looks inside. */
export interface Pack extends PackRef {
  name: string;
  bytes: Uint8Array;
}

export interface PackSupport {
  /** The packs that ship with the game. */
  builtIn(): Promise<readonly Pack[]>;
  /** Checks an uploaded archive through. A refusal's detail has a line for each fault. */
  inspect(archive: Uint8Array): Promise<Pack | Refusal>;
  /** Makes a folder into an archive for `inspect`. The same files give the same bytes. */
  archive(folder: string): Promise<Uint8Array | Refusal>;
  /** Which of the installed packs a match with these options needs. */
  choose(installed: readonly PackRef[], options: unknown): PackRef[] | Refusal;
}

/** What a match needs to run on a game's built-in packs alone, with no server. */
export async function builtInPacks(server: { packs?: PackSupport }): Promise<{ refs: PackRef[]; readPack: ReadPack }> {
  const packs = (await server.packs?.builtIn()) ?? [];
  return {
    refs: packs.map(({ kind, id, hash }) => ({ kind, id, hash })),
    async readPack({ id, hash }) {
      const pack = packs.find((candidate) => candidate.hash === hash);
      if (!pack) throw new Error(`This version of the pack "${id}" is not built in.`);
      return pack.bytes;
    },
  };
}
