'use client';

import { GAME_IDS } from '@ludoteca/catalog';
import type { Switches } from '@ludoteca/protocol';
import {
  confirmWithReason,
  Field,
  Loaded,
  Page,
  ReasonField,
  reasonFrom,
  Section,
  Segmented,
  Switch,
  Textarea,
  useAction,
  useClient,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { useGameText } from '../games/game-text';
import { Row, Rows } from '../settings/row';

/** Under the key of the club's public details, which a change makes stale too. */
const refresh = ['club'];
const REGISTRATION = ['open', 'invite-only', 'closed'] as const;
const CHAT = ['on', 'phrases', 'off'] as const;

interface PanelProps {
  switches: Switches;
  change: (changes: Partial<Switches> & { reason?: string }) => void;
}

export function SwitchesPage(): ReactElement {
  const t = useTranslations('adminClub.switches');
  const { adminClub } = useClient();
  const query = useQuery({ queryKey: [...refresh, 'switches'], queryFn: () => adminClub.switches() });
  const [reason, setReason] = useState('');
  const save = (changes: Parameters<PanelProps['change']>[0]) =>
    adminClub.changeSwitches({ ...changes, reason: changes.reason ?? reasonFrom(reason) });
  const saving = useAction(save, { refresh, done: t('saved'), onSuccess: () => setReason('') });
  return (
    <Page title={t('title')} lead={t('lead')} className="*:max-w-3xl">
      <Loaded query={query}>
        {(stored) => {
          // A control shows its new position while the change is on its way.
          const panel = { switches: { ...stored, ...(saving.isPending && saving.variables) }, change: saving.mutate };
          return (
            <>
              <ReasonField hint={t('reasonHint')} value={reason} onChange={({ target }) => setReason(target.value)} />
              <Door {...panel} />
              <Chat {...panel} />
              <Games {...panel} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Door({ switches, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const byInvitation = switches.registration === 'invite-only';
  return (
    <Section title={t('door')}>
      <Rows>
        <Row title={t('registration')} text={t('registrationText')}>
          <Segmented
            label={t('registration')}
            value={switches.registration}
            onChange={(registration) => change({ registration })}
            options={REGISTRATION.map((value) => ({ value, label: t(`registrations.${value}`) }))}
          />
        </Row>
        <Switch
          label={t('guests')}
          hint={t('guestsText')}
          disabled={byInvitation}
          checked={switches.guests && !byInvitation}
          onCheckedChange={(guests) => change({ guests })}
        />
      </Rows>
    </Section>
  );
}

function Chat({ switches, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const { adminClub } = useClient();
  const saving = { action: t('save'), done: t('saved'), refresh };
  const wordsIn = (read: Read): string[] =>
    [
      ...new Set(
        read('words')
          .split(/[\n,;]/)
          .map((word) => word.trim()),
      ),
    ].filter(Boolean);
  return (
    <Section title={t('chat')}>
      <Rows>
        <Row title={t('chatMode')} text={t('chatText')}>
          <Segmented
            label={t('chatMode')}
            value={switches.chat}
            onChange={(chat) => change({ chat })}
            options={CHAT.map((value) => ({ value, label: t(`chats.${value}`) }))}
          />
        </Row>
        <Row title={t('retention')} text={t('retentionText', { days: switches.chatRetentionDays })}>
          <FormDialog
            {...saving}
            label={t('changeRetention')}
            description={t('retentionWarning')}
            onSubmit={(read) =>
              adminClub.changeSwitches({ chatRetentionDays: Number(read('days')), reason: reasonFrom(read('reason')) })
            }
          >
            <TextField
              name="days"
              label={t('days')}
              type="number"
              min={1}
              max={3650}
              defaultValue={switches.chatRetentionDays}
            />
            <ReasonField />
          </FormDialog>
        </Row>
        <Row title={t('filter')} text={t('filterText', { count: switches.filteredWords.length })}>
          <FormDialog
            {...saving}
            label={t('editFilter')}
            onSubmit={(read) =>
              adminClub.changeSwitches({ filteredWords: wordsIn(read), reason: reasonFrom(read('reason')) })
            }
          >
            <Field label={t('words')} hint={t('wordsHint')}>
              <Textarea name="words" rows={8} spellCheck={false} defaultValue={switches.filteredWords.join('\n')} />
            </Field>
            <ReasonField />
          </FormDialog>
        </Row>
      </Rows>
    </Section>
  );
}

function Games({ switches: { disabledGames, maintenance }, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const games = useGameText();

  async function offer(game: string, isOn: boolean): Promise<void> {
    const question = {
      title: t('gameOffTitle', { game: games.name(game) }),
      body: t('maintenanceText'),
      action: t('switchOff'),
      danger: true,
    };
    if (isOn) return change({ disabledGames: disabledGames.filter((id) => id !== game) });
    const reason = await confirmWithReason(question);
    if (reason) change({ disabledGames: [...disabledGames, game], reason });
  }
  async function maintain(isOn: boolean): Promise<void> {
    const question = {
      title: t('maintenanceTitle'),
      body: t('maintenanceText'),
      action: t('startMaintenance'),
      danger: true,
    };
    const reason = isOn ? await confirmWithReason(question) : undefined;
    if (reason !== null) change({ maintenance: isOn, reason });
  }
  return (
    <Section title={t('games')}>
      <Rows>
        {GAME_IDS.map((game) => (
          <Switch
            key={game}
            label={games.name(game)}
            checked={!disabledGames.includes(game)}
            onCheckedChange={(isOn) => offer(game, isOn)}
          />
        ))}
      </Rows>
      <Rows>
        <Switch label={t('maintenance')} hint={t('maintenanceText')} checked={maintenance} onCheckedChange={maintain} />
      </Rows>
    </Section>
  );
}
