import { GAME_IDS } from '@ludoteca/catalog/ids';
import { notFound } from 'next/navigation';

/** The route's parameters, or the not-found page if they name no game of the catalog. */
export async function withKnownGame<Params extends { game: string }>(params: Promise<Params>): Promise<Params> {
  const known = await params;
  return GAME_IDS.includes(known.game) ? known : notFound();
}
