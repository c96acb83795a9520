'use client';

import { type Api, type InputOf, isClosed, type Switches } from '@ludoteca/protocol';
import {
  CLUB_KEY,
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
import { useOfferedIds } from '../games/shelf';
import { Row, Rows } from '../settings/row';
import { ArchiveSwitch } from './archive-switch';
import { IfChanged } from './if-changed';

const REGISTRATION = ['open', 'invite-only', 'closed'] as const;
const CHAT = ['on', 'phrases', 'off'] as const;

type Changes = InputOf<Api['adminClub']['changeSwitches']>;

interface PanelProps {
  switches: Switches;
  change: (changes: Changes) => void;
}

export function SwitchesPage(): ReactElement {
  const t = useTranslations('adminClub.switches');
  const { adminClub } = useClient();
  const query = useQuery({ queryKey: [...CLUB_KEY, 'switches'], queryFn: () => adminClub.switches() });
  const [reason, setReason] = useState('');
  const save = (changes: Changes) =>
    adminClub.changeSwitches({ ...changes, reason: changes.reason ?? reasonFrom(reason) });
  const saving = useAction(save, { refresh: CLUB_KEY, done: t('saved'), onSuccess: () => setReason('') });
  return (
    <Page title={t('title')} lead={t('lead')} className="*:max-w-3xl">
      <Loaded query={query}>
        {(stored) => {
          // A control shows its new position while the change is on its way.
          const panel = {
            switches: saving.isPending ? foreseen(stored, saving.variables) : stored,
            change: saving.mutate,
          };
          return (
            <>
              <ReasonField hint={t('reasonHint')} value={reason} onChange={({ target }) => setReason(target.value)} />
              <Door {...panel} />
              <Privacy {...panel} />
              <Chat {...panel} />
              <ArchiveSwitch switches={stored} />
              <Games {...panel} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function foreseen(stored: Switches, { add, remove, ...changes }: Changes): Switches {
  const kept = stored.disabledGames.filter((game) => !remove?.disabledGames?.includes(game));
  return { ...stored, ...changes, disabledGames: [...kept, ...(add?.disabledGames ?? [])] };
}

/** Only what was typed or struck out is sent, so that words which a colleague has added meanwhile stay. */
function wordEdits(read: Read): Changes {
  const shown = new Set<string>(JSON.parse(read('shown')));
  const typed = new Set(
    read('words')
      .split(/[\n,;]/)
      .map((word) => word.trim()),
  );
  return {
    add: { filteredWords: [...typed].filter((word) => word && !shown.has(word)) },
    remove: { filteredWords: [...shown].filter((word) => !typed.has(word)) },
  };
}

function WordsField({ words }: { words: string[] }): ReactElement {
  const t = useTranslations('adminClub.switches');
  const [shown] = useState(words);
  return (
    <Field label={t('words')} hint={t('wordsHint')}>
      <Textarea name="words" rows={8} spellCheck={false} defaultValue={shown.join('\n')} />
      <input type="hidden" name="shown" value={JSON.stringify(shown)} />
    </Field>
  );
}

function Door({ switches, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const barsGuests = isClosed({ ...switches, guests: true });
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
          disabled={barsGuests}
          checked={switches.guests && !barsGuests}
          onCheckedChange={(guests) => change({ guests })}
        />
      </Rows>
    </Section>
  );
}

function Privacy({ switches, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const isClosedAnyway = isClosed({ ...switches, membersOnly: false });
  return (
    <Section title={t('privacy')}>
      <Rows>
        <Switch
          label={t('membersOnly')}
          hint={t(isClosedAnyway ? 'membersOnlyAnyway' : 'membersOnlyText')}
          disabled={isClosedAnyway}
          checked={isClosed(switches)}
          onCheckedChange={(membersOnly) => change({ membersOnly })}
        />
        <Switch
          label={t('publicBoards')}
          hint={t('publicBoardsText')}
          disabled={!isClosed(switches)}
          checked={switches.publicBoards || !isClosed(switches)}
          onCheckedChange={(publicBoards) => change({ publicBoards })}
        />
        <Switch
          label={t('teams')}
          hint={t('teamsText')}
          checked={switches.teams}
          onCheckedChange={(teams) => change({ teams })}
        />
        <Switch
          label={t('indexing')}
          hint={t('indexingText')}
          checked={switches.indexing}
          onCheckedChange={(indexing) => change({ indexing })}
        />
      </Rows>
    </Section>
  );
}

function Chat({ switches, change }: PanelProps): ReactElement {
  const t = useTranslations('adminClub.switches');
  const { adminClub } = useClient();
  const saving = { action: t('save'), done: t('saved'), refresh: CLUB_KEY };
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
              adminClub.changeSwitches({
                chatRetentionDays: Number(read('days')),
                expected: { chatRetentionDays: switches.chatRetentionDays },
                reason: reasonFrom(read('reason')),
              })
            }
          >
            <IfChanged now={t('retentionText', { days: switches.chatRetentionDays })} />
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
            onSubmit={(read) => adminClub.changeSwitches({ ...wordEdits(read), reason: reasonFrom(read('reason')) })}
          >
            <WordsField words={switches.filteredWords} />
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
  const offered = useOfferedIds();

  async function offer(game: string, isOn: boolean): Promise<void> {
    const question = {
      title: t('gameOffTitle', { game: games.name(game) }),
      body: t('maintenanceText'),
      action: t('switchOff'),
      danger: true,
    };
    if (isOn) return change({ remove: { disabledGames: [game] } });
    const reason = await confirmWithReason(question);
    if (reason) change({ add: { disabledGames: [game] }, reason });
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
        {offered.map((game) => (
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
