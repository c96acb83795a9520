import { useTranslations } from 'next-intl';
import type { Deed, OstrichEvent } from '../../rules/state';

export function describeDeed(t: ReturnType<typeof useTranslations>, deed: Deed | null | undefined): string {
  if (!deed) return t('deeds.none');
  if (deed.type === 'passed') return t(deed.timedOut ? 'deeds.timedOut' : 'deeds.passed');
  if (deed.type !== 'moved') return t(`deeds.${deed.type}`, { ostrich: deed.ostrich });
  return t(deed.to === 'finish' ? 'deeds.finished' : 'deeds.moved', { ostrich: deed.ostrich, steps: deed.path.length });
}

export function useEventText(names: readonly string[]): (event: OstrichEvent) => string | null {
  const t = useTranslations('games.ostrich');
  return (event) =>
    event.type === 'rolled' || event.type === 'rerolled' || event.type === 'placed'
      ? null
      : t('deeds.by', { name: names[event.seat] ?? '', deed: describeDeed(t, event) });
}
