import { ANONYMOUS } from '@ludoteca/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Avatar } from './avatar';

export function profilePath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

interface PlayerLinkProps {
  name: string;
  guest?: boolean;
  avatar?: boolean;
  className?: string;
}

export function PlayerLink({ name, guest, avatar, className }: PlayerLinkProps): ReactElement {
  const t = useTranslations('common');
  if (name === ANONYMOUS) return <i className={className}>{t('anonymous')}</i>;
  return (
    <Link
      href={profilePath(name)}
      prefetch={false}
      className={clsx(
        'inline-flex max-w-full items-center gap-2 align-middle font-bold hover:underline',
        'pointer-coarse:in-[td]:-my-3 pointer-coarse:in-[td]:py-3',
        guest && 'italic',
        className,
      )}
    >
      {avatar && <Avatar name={name} size="sm" />}
      <bdi className="wrap-anywhere">{name}</bdi>
    </Link>
  );
}
