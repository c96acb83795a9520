import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ProfilePage } from '../../../features/profile/profile-page';

interface Props {
  params: Promise<{ name: string }>;
}

async function nameIn({ params }: Props): Promise<string> {
  return decodeURIComponent((await params).name);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: await nameIn(props) };
}

export default async function Page(props: Props): Promise<ReactElement> {
  const name = await nameIn(props);
  return <ProfilePage key={name} name={name} />;
}
