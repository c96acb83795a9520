import { type InstalledPack, requestFor } from '@ludoteca/protocol';
import type { Transport } from './transport';

export interface PackCalls {
  read(input: { game: string; hash: string }): Promise<Uint8Array>;
}

export interface AdminPackCalls {
  install(input: { game: string; archive: Blob | Uint8Array; reason?: string }): Promise<InstalledPack>;
}

export function packCalls(transport: Transport): PackCalls {
  return {
    async read({ game, hash }) {
      const reply = await transport.fetch(
        'GET',
        `/games/${encodeURIComponent(game)}/packs/${encodeURIComponent(hash)}`,
      );
      return new Uint8Array(await reply.arrayBuffer());
    },
  };
}

export function adminPackCalls(transport: Transport): AdminPackCalls {
  return {
    async install({ game, archive, reason }) {
      const { path } = requestFor('POST /admin/packs/{game}', { game });
      const query = reason === undefined ? '' : `?${new URLSearchParams({ reason })}`;
      const content = { body: archive as BodyInit, headers: { 'content-type': 'application/octet-stream' } };
      return (await transport.fetch('POST', path + query, content)).json();
    },
  };
}
