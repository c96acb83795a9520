import { CLUB_PAGES, type ClubPage } from '@ludoteca/protocol';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactElement } from 'react';
import { ClubPageView } from '../../../features/club-pages/club-page';

interface Props {
  params: Promise<{ page: string }>;
}

async function pageOf({ params }: Props): Promise<ClubPage> {
  const { page } = await params;
  return CLUB_PAGES.find((each) => each === page) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await getTranslations('shell.pages'))(await pageOf(props)) };
}

export default async function Page(props: Props): Promise<ReactElement> {
  return <ClubPageView page={await pageOf(props)} />;
}
