import { Problem, requestFor } from '@ludoteca/protocol';
import type { Transport } from './transport';

export interface Save<Data = unknown> {
  data: Data;
  etag: string;
}

interface Slot {
  game: string;
  slot: string;
}

export interface SaveCalls {
  /** Null when the slot is empty. */
  get<Data = unknown>(input: Slot): Promise<Save<Data> | null>;
  /** With `etag`, fails with a 412 unless the slot is still as it was read; null stands for an empty slot. */
  put(input: Slot & { data: unknown; etag?: string | null }): Promise<{ etag: string }>;
}

export function saveCalls(transport: Transport): SaveCalls {
  const pathOf = ({ game, slot }: Slot): string => requestFor('GET /me/saves/{game}/{slot}', { game, slot }).path;

  return {
    async get(input) {
      try {
        const response = await transport.fetch('GET', pathOf(input));
        return { data: await response.json(), etag: response.headers.get('etag') ?? '' };
      } catch (error) {
        if (error instanceof Problem && error.code === 'not-found') return null;
        throw error;
      }
    },
    async put({ data, etag, ...slot }) {
      const headers = { ...(etag && { 'if-match': etag }), ...(etag === null && { 'if-none-match': '*' }) };
      return (await transport.fetch('PUT', pathOf(slot), { json: data, headers })).json();
    },
  };
}
