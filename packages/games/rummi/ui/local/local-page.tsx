import {
  Avatar,
  Badge,
  Button,
  ButtonLink,
  Card,
  confirm,
  Empty,
  Field,
  IconButton,
  Loaded,
  Page,
  Section,
  Select,
  Switch,
  useAction,
  useClient,
} from '@ludoteca/ui';
import { Play, Trash2, Users } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useFormatter } from 'next-intl';
import { type ReactElement, useState } from 'react';
import rummi from '../../rules';
import { Points } from '../play/scores';
import { useText } from '../text';
import { lastCompany, PlayerPicker } from './player-picker';
import { type LocalPlayer, labelSeats, type Roster, removePlayer, titleOf } from './roster';
import { useRoster, useRosterChange, useUnfinished } from './use-roster';

const TURN_SECONDS = [30, 60, 120, 300];
const RESULTS = ['won', 'lost', 'drawn', 'abandoned'] as const;

/** Contests on one device, and the profiles of the people who play them. */
export function LocalPage(): ReactElement {
  const t = useText();
  const query = useRoster();
  const shown = query.data;
  return (
    <Page title={t('pages.local.title')} lead={t('local.lead')}>
      {shown && !query.isError ? (
        <div className="grid items-start gap-8 lg:grid-cols-[24rem_1fr]">
          <div className="min-w-0 space-y-8">
            <NewContest roster={shown} />
            <Unfinished roster={shown} />
          </div>
          <Profiles roster={shown} />
        </div>
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Page>
  );
}

function NewContest({ roster }: { roster: Roster }): ReactElement {
  const t = useText();
  const client = useClient();
  const router = useRouter();
  const change = useRosterChange();
  const [chosen, setChosen] = useState(() => lastCompany(roster));
  const [turnSeconds, setTurnSeconds] = useState<number | null>(60);
  const [playOn, setPlayOn] = useState(false);
  const picked = chosen.filter((id) => roster.players.some((player) => player.id === id));
  const start = useAction(
    async () => {
      const seats = picked.map(() => ({ type: 'me' as const }));
      const { id } = await client.matches.create({
        game: rummi.id,
        options: { format: 'contest', turnSeconds, playOn },
        seats,
      });
      // If the labels cannot be saved now, the match asks who is playing.
      change.mutate((latest) => labelSeats(latest, id, picked), { onSettled: () => router.push(`/matches/${id}`) });
    },
    { game: rummi.id },
  );
  return (
    <Section title={t('local.newContest')} lead={t('local.pickSome')}>
      <Card className="flex flex-col gap-4">
        <PlayerPicker roster={roster} picked={picked} most={rummi.seats.max} onChange={setChosen} />
        <Field label={t('options.turnSeconds.label')}>
          <Select value={turnSeconds ?? ''} onChange={({ target }) => setTurnSeconds(Number(target.value) || null)}>
            {TURN_SECONDS.map((seconds) => (
              <option key={seconds}>{seconds}</option>
            ))}
            <option value="">{t('local.noClock')}</option>
          </Select>
        </Field>
        <Switch label={t('options.playOn.label')} checked={playOn} onCheckedChange={setPlayOn} />
        <Button
          variant="accent"
          size="lg"
          icon={<Play />}
          disabled={picked.length < rummi.seats.min}
          loading={start.isPending || start.isSuccess}
          onClick={() => start.mutate()}
        >
          {t('local.start')}
        </Button>
      </Card>
    </Section>
  );
}

function Unfinished({ roster }: { roster: Roster }): ReactElement | null {
  const t = useText();
  const format = useFormatter();
  const matches = useUnfinished(roster);
  if (matches.length === 0) return null;
  return (
    <Section title={t('local.unfinished')}>
      <Card flush className="divide-y">
        {matches.map(({ id, seats }) => (
          <div key={id} className="flex items-center gap-3 px-4 py-2.5">
            <span className="min-w-0 flex-1 truncate font-bold">
              {format.list(roster.players.filter((player) => seats.includes(player.id)).map(({ name }) => name)) ||
                t('local.unnamed')}
            </span>
            <ButtonLink href={`/matches/${id}`} variant="secondary" size="sm">
              {t('paused.resume')}
            </ButtonLink>
          </div>
        ))}
      </Card>
    </Section>
  );
}

function Profiles({ roster }: { roster: Roster }): ReactElement {
  const t = useText();
  return (
    <Section title={t('local.players')} lead={t('local.playersLead')}>
      {roster.players.length === 0 && <Empty icon={<Users />} title={t('local.nobody')} />}
      <div className="grid gap-3 sm:grid-cols-2">
        {roster.players
          .toSorted((one, other) => other.points - one.points)
          .map((player) => (
            <Profile key={player.id} player={player} />
          ))}
      </div>
    </Section>
  );
}

function Profile({ player }: { player: LocalPlayer }): ReactElement {
  const t = useText();
  const format = useFormatter();
  const change = useRosterChange();
  const { name } = player;
  const played = RESULTS.reduce((sum, result) => sum + player[result], 0);

  async function remove(): Promise<void> {
    const question = {
      title: t('local.deleteTitle', { name }),
      body: t('local.deleteBody'),
      action: t('local.delete'),
    };
    if (await confirm({ ...question, danger: true })) change.mutate((latest) => removePlayer(latest, player.id));
  }

  return (
    <Card role="group" aria-label={name} className="space-y-3">
      <div className="flex items-center gap-3">
        <Avatar name={name} />
        <div className="min-w-0 flex-1">
          <bdi className="block truncate font-extrabold text-lg leading-tight">{name}</bdi>
          <Badge>{t(`titles.${titleOf(player)}`)}</Badge>
        </div>
        <span title={t('tallies.points')} className="text-2xl">
          <Points points={player.points} />
        </span>
        <IconButton size="sm" label={t('local.delete')} icon={<Trash2 />} onClick={remove} className="text-muted" />
      </div>
      <dl className="flex justify-between gap-2 text-center">
        {RESULTS.map((result) => (
          <div key={result}>
            <dt className="text-muted text-xs">{t(`local.results.${result}`)}</dt>
            <dd className="font-extrabold tabular-nums">
              {player[result]}
              <span className="block font-medium text-muted text-xs">
                {format.number(played && player[result] / played, { style: 'percent' })}
              </span>
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
