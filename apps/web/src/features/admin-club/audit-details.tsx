'use client';

import type { AuditEntry } from '@ludoteca/protocol';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useGameText } from '../games/game-text';

const MAX_DETAIL_LENGTH = 120;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

const PAGE_OF: Record<string, string> = {
  user: '/admin/users',
  group: '/groups',
  match: '/matches',
  tournament: '/tournaments',
};
/** The details that hold ids, and of what. */
const TYPE_OF: Record<string, string> = { userId: 'user', userIds: 'user', groupId: 'group', matchId: 'match' };

type Subject = NonNullable<AuditEntry['target']>;

/** Something that an entry is about, by its name and with a link to its page, where it has them. */
export function Named({ type, id, name }: Subject): ReactElement {
  const t = useTranslations('adminClub.audit');
  const text = useGameText();
  if (type === 'game') return <>{text.name(id)}</>;
  if (!PAGE_OF[type]) return <code className="wrap-anywhere text-muted text-xs">{id}</code>;
  const label = name ?? (type === 'match' ? t('match') : null);
  if (label === null) return <i className="text-muted">{t(type === 'user' ? 'deleted' : 'deletedGroup')}</i>;
  return (
    <Link href={`${PAGE_OF[type]}/${id}`} prefetch={false} className="link wrap-anywhere">
      <bdi>{label}</bdi>
    </Link>
  );
}

/** The target, then whatever else was recorded. A match and a tournament are named by their details. */
export function AuditDetails({
  entry: { target, details, mentions },
  withTarget,
}: {
  entry: AuditEntry;
  withTarget: boolean;
}): ReactElement {
  const format = useFormatter();
  const text = useGameText();
  const namingKey = target && { match: 'game', tournament: 'name' }[target.type];
  const naming = namingKey && details[namingKey] ? String(details[namingKey]) : null;
  const name = target?.name ?? (naming && namingKey === 'game' ? text.name(naming) : naming);

  function partsOf(key: string, value: unknown): ReactNode[] {
    const type = TYPE_OF[key];
    if (type) {
      return [value]
        .flat()
        .map(String)
        .map((id) =>
          // Someone entered by name at a tournament's desk never had an account.
          id.startsWith('walk-in-') ? (
            id
          ) : (
            <Named key={id} type={type} id={id} name={mentions.find((each) => each.id === id)?.name ?? null} />
          ),
        );
    }
    const shown = typeof value === 'string' ? value : JSON.stringify(value);
    if (key === 'game') return [text.name(shown)];
    if (ISO_TIME.test(shown) && Date.parse(shown))
      return [`${key}: ${format.dateTime(new Date(shown), { dateStyle: 'medium', timeStyle: 'short' })}`];
    return [`${key}: ${shown.length > MAX_DETAIL_LENGTH ? `${shown.slice(0, MAX_DETAIL_LENGTH)}…` : shown}`];
  }
  const parts = Object.entries(details).flatMap(([key, value]) =>
    value === null || key === namingKey ? [] : partsOf(key, value),
  );
  return (
    <>
      {naming && withTarget && '· '}
      {target && withTarget && <Named {...target} name={name} />}
      <p className="wrap-anywhere text-muted text-xs">
        {[...parts.entries()].map(([at, part]) => (
          <Fragment key={at}>
            {at > 0 && ' · '}
            {part}
          </Fragment>
        ))}
      </p>
    </>
  );
}
