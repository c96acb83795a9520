import { usualMode } from '@ludoteca/engine';
import { type Api, DEFAULT_SCORERS, type GameInfo, type InputOf, type TournamentFormat } from '@ludoteca/protocol';

type Mode = GameInfo['modes'][number];

/** In place of a group's id. */
export const WHOLE_CLUB = '';
export const BATTLE = 'battle';

/** What has been typed. A field keeps its value while it does not apply, and is then left out of the request. */
export interface Draft {
  name: string;
  format: TournamentFormat;
  venue: 'live' | 'days' | 'board';
  audience: string;
  sides: string[];
  mode: string;
  /** Null for the mode's own. */
  options: Record<string, unknown> | null;
  rounds: string;
  minutes: string;
  seats: string;
  scorers: string;
  bestOf: string;
  daysPerTurn: string;
  losers: 'out' | 'thirdPlace' | 'doubleElimination';
  doubleRound: boolean;
  rated: boolean;
  startsAt: string;
  weekly: boolean;
  maxPlayers: string;
}

export interface DraftProps {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
}

export const BLANK_DRAFT: Draft = {
  ...{ name: '', format: 'swiss', venue: 'live', audience: WHOLE_CLUB, sides: [], mode: '', options: null },
  ...{ rounds: '5', minutes: '30', seats: '', scorers: String(DEFAULT_SCORERS), bestOf: '1', daysPerTurn: '3' },
  ...{ losers: 'out', doubleRound: false, rated: false, startsAt: '', weekly: false, maxPlayers: '' },
};

export function modesFor(game: GameInfo, { format, venue }: Pick<Draft, 'format' | 'venue'>): Mode[] {
  const fitting = game.modes.filter(({ seats }) => seats.max >= 2 && (format === 'arena' || seats.min <= 2));
  const overDays = fitting.filter(({ daysPerTurn }) => daysPerTurn);
  return venue === 'days' && overDays.length > 0 ? overDays : fitting.filter(({ daysPerTurn }) => !daysPerTurn);
}

export function modeOf(game: GameInfo, draft: Draft): Mode | undefined {
  const modes = modesFor(game, draft);
  return modes.find(({ id }) => id === draft.mode) ?? usualMode(modes);
}

export function canLastDays(game: GameInfo, { format }: Draft): boolean {
  return game.kind === 'turn' && format !== 'arena';
}

export function canBeRated(mode: Mode | undefined, { options, venue }: Draft): boolean {
  return Boolean(mode?.rated) && !options && (venue === 'live' || (venue === 'days' && Boolean(mode?.daysPerTurn)));
}

/** The draft with whatever its game and format rule out put right. */
export function fitted(game: GameInfo, draft: Draft): Draft {
  const isArenaOnly = draft.audience === BATTLE || modesFor(game, { ...draft, venue: 'live' }).length === 0;
  const formatted: Draft = { ...draft, format: isArenaOnly ? 'arena' : draft.format };
  return draft.venue === 'days' && !canLastDays(game, formatted) ? { ...formatted, venue: 'live' } : formatted;
}

export function requestOf(game: GameInfo, draft: Draft): InputOf<Api['adminTournaments']['create']> {
  const { name, format, venue, audience, options, startsAt } = draft;
  const mode = modeOf(game, draft);
  const number = (typed: string): number | undefined => (typed === '' ? undefined : Number(typed));
  const settings = {
    swiss: { rounds: number(draft.rounds) },
    arena: { minutes: number(draft.minutes), seats: number(draft.seats) },
    knockout: { bestOf: number(draft.bestOf), ...(draft.losers !== 'out' && { [draft.losers]: true }) },
    'round-robin': { doubleRound: draft.doubleRound },
  };
  return {
    ...{ name, format, options, game: game.id, mode: mode?.id ?? '' },
    ...settings[format],
    ...(audience === BATTLE
      ? { battleGroupIds: draft.sides, scorers: number(draft.scorers) }
      : { groupId: audience || null }),
    ...(venue === 'days' && { daysPerTurn: number(draft.daysPerTurn) }),
    overTheBoard: venue === 'board',
    rated: draft.rated && canBeRated(mode, draft),
    startsAt: startsAt ? new Date(startsAt).toISOString() : null,
    weekly: draft.weekly && startsAt !== '',
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    maxPlayers: number(draft.maxPlayers),
  };
}
