'use client';

import type { NoticeSettings } from '@ludoteca/protocol';
import { Switch, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { NOTICE_SETTINGS, useReader } from './reader';

type Obstacle = 'insecure' | 'install' | 'unsupported' | 'denied';

function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  // Only Safari on a phone or a tablet has `standalone`, and it keeps push for sites on the home screen.
  if (!('PushManager' in window && 'serviceWorker' in navigator)) {
    return 'standalone' in navigator && !navigator.standalone ? 'install' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : null;
}

async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

/** Null if the user does not allow it. One that was there may be bound to another key, or have been another user's. */
async function subscribeAfresh(key: string): Promise<PushSubscription | null> {
  if ((await Notification.requestPermission()) !== 'granted') return null;
  // `ready` would wait for ever in a browser that refused the worker.
  if (!(await navigator.serviceWorker.getRegistration())) throw new Error('There is no service worker.');
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

export function PushRow({ push }: Pick<NoticeSettings, 'push'>): ReactElement {
  const t = useTranslations('notices.push');
  const { notices } = useClient();
  const reader = useReader();
  const [hasFailed, setFailed] = useState(false);
  const { data: browser } = useQuery({
    queryKey: [...NOTICE_SETTINGS, 'browser'],
    queryFn: async () => {
      const subscription = await currentSubscription().catch(() => null);
      return { obstacle: findObstacle(), endpoint: subscription?.endpoint };
    },
    staleTime: 0,
  });

  async function turn(on: boolean): Promise<void> {
    setFailed(false);
    if (!on) {
      await notices.stopPush();
      await (await currentSubscription())?.unsubscribe();
      return;
    }
    const subscription = await subscribeAfresh(push.key).catch(() => setFailed(true));
    if (!subscription) return;
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    await notices.startPush({ endpoint: subscription.endpoint, keys: { p256dh, auth }, ...reader });
  }
  const action = useAction(turn, { refresh: NOTICE_SETTINGS });
  const obstacle = browser?.obstacle ?? (hasFailed ? 'failed' : null);
  return (
    <Switch
      label={t('title')}
      hint={obstacle ? t(`obstacles.${obstacle}`) : t('text')}
      checked={action.isPending ? action.variables : !obstacle && browser?.endpoint === push.endpoint}
      disabled={!browser || browser.obstacle !== null || action.isPending}
      onCheckedChange={(on) => action.mutate(on)}
    />
  );
}
