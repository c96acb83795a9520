import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withKnownGame } from '../../../features/games/known-game';

export async function generateMetadata({ params }: { params: Promise<{ game: string }> }): Promise<Metadata> {
  const t = await getTranslations(`games.${(await withKnownGame(params)).game}`);
  return { title: t('name'), description: t('tagline') };
}

export default function GameLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
