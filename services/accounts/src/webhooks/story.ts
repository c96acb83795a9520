import { ANONYMOUS } from '@ludoteca/protocol';
import { maySee } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import type { Language } from '../notices/contacts';
import { formatTime } from '../notices/wording';
import { readCards } from '../users/cards';
import { type MatchEvent, publicPlayers, type TournamentEvent, type WebhookEvent } from './events';
import { WEBHOOK_WORDING } from './wording';

/** An event as it can be told now: in fields, in a sentence, and by the page that shows it. */
export interface Story {
  data: object;
  text: string;
  path: string;
}

/** Null when it may no longer be told. */
export async function storyOf(accounts: Accounts, event: WebhookEvent, language: Language): Promise<Story | null> {
  if (event.type === 'ping') return { data: {}, text: WEBHOOK_WORDING[language].ping, path: '/' };
  if (event.type === 'match.finished') return matchStory(accounts, event, language);
  if (event.type !== 'announcement.created') return tournamentStory(accounts, event, language);
  const data = await accounts.db.announcement.findUnique({ where: { id: event.id } });
  return data && { data, text: `${data.title}\n${data.text}`.trim(), path: '/' };
}

function listOf(people: readonly { name: string }[], language: Language): string {
  return new Intl.ListFormat(language).format(people.map(({ name }) => name));
}

async function matchStory({ db, catalog }: Accounts, event: MatchEvent, language: Language): Promise<Story | null> {
  const cards = await publicPlayers(db, event);
  if (!cards) return null;
  const seats = event.seats.map((seat) => {
    const card = cards.get(seat.userId ?? '');
    return { ...seat, userId: card?.id ?? null, name: card?.name ?? seat.bot ?? ANONYMOUS };
  });
  const [first, rest] = [seats.filter(({ rank }) => rank === 1), seats.filter(({ rank }) => rank !== 1)];
  const { beat, drew } = WEBHOOK_WORDING[language];
  const ending =
    first.length === 1 ? beat(listOf(first, language), listOf(rest, language)) : drew(listOf(first, language));
  const { match } = event;
  const text = `${catalog.nameOf(match.game, language)}: ${ending}`;
  return { data: { ...match, seats }, text, path: `/matches/${match.id}` };
}

async function tournamentStory({ db, catalog }: Accounts, event: TournamentEvent, language: Language): Promise<Story> {
  const { tournament, winnerIds } = event;
  const stage = event.type.slice('tournament.'.length) as 'announced' | 'starting' | 'finished' | 'cancelled';
  const cards = await readCards(db, winnerIds);
  const winners = winnerIds.map((id) => {
    const card = cards.get(id);
    return card && maySee(null, card) ? { userId: id, name: card.name } : { userId: null, name: ANONYMOUS };
  });
  const wording = WEBHOOK_WORDING[language];
  const parts = [
    wording[stage](tournament.name),
    catalog.nameOf(tournament.game, language),
    stage === 'announced' && tournament.startsAt && formatTime(tournament.startsAt, language, 'UTC'),
    winners.length > 0 && wording.winners(listOf(winners, language)),
  ];
  return {
    data: { ...tournament, winners },
    text: parts.filter(Boolean).join(' · '),
    path: `/tournaments/${tournament.id}`,
  };
}
