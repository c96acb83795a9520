import type { Metadata } from 'next';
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
  return <KnownGame id={(await params).game}>{children}</KnownGame>;
}
