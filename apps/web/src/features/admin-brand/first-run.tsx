'use client';

import { BRAND_LIMITS, DEFAULT_BRAND, type Switches } from '@ludoteca/protocol';
import { Card, Page, useClient } from '@ludoteca/ui';
import { Globe, GraduationCap, KeyRound, type LucideIcon } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useBrand } from '../../shell/brand';
import { Form, type Read, TextField } from '../account/form';
import { useRebrand } from './use-rebrand';

const CLOSED = { guests: false, membersOnly: true, publicBoards: false, indexing: false };

/** Each sets the same switches, so that choosing again leaves nothing of the last choice. */
const KINDS: Record<string, { Icon: LucideIcon; switches: Partial<Switches>; next: string }> = {
  school: { Icon: GraduationCap, switches: { ...CLOSED, registration: 'closed', teams: false }, next: '/admin/groups' },
  private: {
    Icon: KeyRound,
    switches: { ...CLOSED, registration: 'invite-only', teams: true },
    next: '/admin/invitations',
  },
  open: {
    Icon: Globe,
    switches: {
      guests: true,
      membersOnly: false,
      publicBoards: false,
      indexing: true,
      registration: 'open',
      teams: true,
    },
    next: '/admin',
  },
};

/** Where the set-up link leads the first admin. */
export function FirstRun(): ReactElement {
  const t = useTranslations('adminBrand');
  const { adminBrand, adminClub } = useClient();
  const rebrand = useRebrand();
  const router = useRouter();
  const { name } = useBrand();
  const [isNamed, setNamed] = useState(false);

  async function christen(read: Read): Promise<void> {
    await rebrand(adminBrand.change({ name: read('name') }));
    setNamed(true);
  }
  async function finish(read: Read): Promise<void> {
    const kind = KINDS[read('kind')];
    if (!kind) return;
    await rebrand(adminClub.changeSwitches(kind.switches));
    router.replace(kind.next);
  }
  return (
    <Page
      title={isNamed ? t('firstRun.kind') : t('firstRun.name')}
      lead={t('firstRun.step', { step: isNamed ? 2 : 1 })}
      width="medium"
    >
      <Card>
        {isNamed ? (
          <Form key="kind" action={t('firstRun.finish')} onSubmit={finish}>
            <div role="radiogroup" aria-label={t('firstRun.kind')} className="space-y-3">
              {Object.entries(KINDS).map(([kind, { Icon }]) => (
                <label
                  key={kind}
                  className="flex cursor-pointer items-center gap-3 rounded-xl border p-3 has-checked:border-primary has-checked:bg-sunken"
                >
                  <input required type="radio" name="kind" value={kind} className="size-5 shrink-0 accent-primary" />
                  <span className="flex-1">
                    <b className="block">{t(`firstRun.kinds.${kind}.title`)}</b>
                    <span className="text-muted text-sm">{t(`firstRun.kinds.${kind}.text`)}</span>
                  </span>
                  <Icon className="size-7 shrink-0 text-primary max-sm:hidden" />
                </label>
              ))}
            </div>
          </Form>
        ) : (
          <Form key="name" action={t('firstRun.next')} onSubmit={christen}>
            <TextField
              name="name"
              label={t('name')}
              hint={t('nameHint')}
              maxLength={BRAND_LIMITS.name}
              defaultValue={name === DEFAULT_BRAND.name ? '' : name}
              autoComplete="off"
            />
          </Form>
        )}
      </Card>
    </Page>
  );
}
