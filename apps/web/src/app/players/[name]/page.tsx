import { unescape as unescapeSegment } from 'node:querystring';
import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ProfilePage } from '../../../features/profile/profile-page';

interface Props {
  params: Promise<{ name: string }>;
}

async function nameIn({ params }: Props): Promise<string> {
  const { name } = await params;
  // Next gives the page the segment as it was sent, and the metadata a decoded one, in which a `%` may stand alone.
  return unescapeSegment(name);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: await nameIn(props) };
}

export default async function Page(props: Props): Promise<ReactElement> {
  const name = await nameIn(props);
  return <ProfilePage key={name} name={name} />;
}
