'use client';

import type { ManagedUser } from '@ludoteca/protocol';
import { Badge } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function UserBadges({ user }: { user: ManagedUser }): ReactElement {
  const t = useTranslations('adminUsers');
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={user.role === 'player' ? 'neutral' : 'success'}>
        {user.guest ? t('badges.guest') : user.pupil ? t('badges.pupil') : t(`roles.${user.role}`)}
      </Badge>
      {user.bot && <Badge>{t('badges.bot')}</Badge>}
      {user.twoFactor && <Badge>{t('badges.twoFactor')}</Badge>}
      {user.mutedUntil && <Badge tone="warning">{t('badges.muted')}</Badge>}
      {user.ban && <Badge tone="danger">{t('badges.banned')}</Badge>}
    </span>
  );
}
