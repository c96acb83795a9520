'use client';

import { Badge, Card } from '@ludoteca/ui';
import { GraduationCap, Shield } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { GroupProps } from './queries';

export function GroupFacts({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups');
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
      {t(`kinds.${group.kind}`)} · {t('memberCount', { count: group.memberCount })}
      {group.joining && <Badge>{t(`teams.joining.${group.joining}`)}</Badge>}
      {group.role === 'leader' && <Badge tone="accent">{t('youLead')}</Badge>}
      {group.archivedAt && <Badge>{t('archived')}</Badge>}
    </span>
  );
}

export function GroupTiles({ groups }: { groups: readonly GroupProps['group'][] }): ReactElement {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {groups.map((group) => (
        <li key={group.id} className="grid">
          <Card className="relative flex items-start gap-3 transition hover:border-edge">
            <span className="felt grid size-12 shrink-0 -rotate-6 place-items-center rounded-2xl text-lamp">
              {group.kind === 'class' ? <GraduationCap /> : <Shield />}
            </span>
            <div className="min-w-0 space-y-0.5 text-sm">
              <Link
                href={`/groups/${group.id}`}
                prefetch={false}
                className="wrap-anywhere font-display font-semibold text-xl after:absolute after:inset-0"
              >
                {group.name}
              </Link>
              <GroupFacts group={group} />
              <p className="wrap-anywhere line-clamp-2">{group.description}</p>
            </div>
          </Card>
        </li>
      ))}
    </ul>
  );
}
