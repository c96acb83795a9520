import { INSTALLED_GAMES_HEADER } from '@ludoteca/catalog/format';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { getLocale } from 'next-intl/server';
import type { ReactElement, ReactNode } from 'react';
import { KnownGame } from '../../../features/games/known-game';
import { shippedGames } from '../../../features/games/shipped-games';

interface Props {
  params: Promise<{ game: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { game } = await params;
  const texts = shippedGames(await getLocale()).find(({ id }) => id === game)?.texts;
  return texts ? { title: String(texts.name), description: String(texts.tagline ?? '') } : {};
}

export default async function GameLayout({ params, children }: Props): Promise<ReactElement> {
  const { game } = await params;
  const installed: string[] | null = JSON.parse((await headers()).get(INSTALLED_GAMES_HEADER) ?? 'null');
  const isShipped = shippedGames(await getLocale()).some(({ id }) => id === game);
  if (!isShipped && installed && !installed.includes(game)) notFound();
  return <KnownGame id={game}>{children}</KnownGame>;
}
