import { type Game, optionsSchemaOf, type Setup } from './game';
import { type Header, LOG_VERSION, sharesDevice } from './log';
import { isRefusal, type Refusal, refuse } from './refusal';

/** Validates what someone asked to play, and fills in the options' defaults. */
export function checkSetup(game: Game, options: unknown, seatCount: number): { options: unknown } | Refusal {
  const { min, max } = game.seats;
  if (seatCount < min || seatCount > max) {
    return refuse('wrong-seat-count', `${game.id} takes ${min === max ? min : `${min} to ${max}`} seats.`);
  }
  const parsed = optionsSchemaOf(game).safeParse(options ?? {});
  if (!parsed.success) {
    const faults = parsed.error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${['options', ...path].join('.')}: ${message}`);
    const [first] = parsed.error.issues;
    return refuse((first?.code === 'custom' && first.params?.reason) || 'invalid-options', faults.join('; '));
  }
  const fault = game.checkSetup?.(parsed.data, seatCount);
  if (!fault) return { options: parsed.data };
  return typeof fault === 'string' ? refuse('invalid-options', fault) : fault;
}

/** A header for the game's newest rules. Throws when the options or seats do not suit the game. */
export function createHeader(game: Game, fields: Pick<Header, 'seats' | 'seed'> & Partial<Header>): Header {
  const checked = checkSetup(game, fields.options, fields.seats.length);
  if (isRefusal(checked)) throw new Error(checked.detail);
  return {
    version: LOG_VERSION,
    id: 'local',
    game: game.id,
    rulesVersion: game.versions.length,
    mode: null,
    rated: false,
    visibility: 'private',
    origin: { type: 'direct' },
    packs: [],
    createdAt: 0,
    ...fields,
    options: checked.options,
  };
}

export function setupOf(header: Header): Setup {
  return {
    options: header.options,
    seats: header.seats.map((seat) => (seat.type === 'bot' ? { bot: seat.bot } : { bot: null, loadout: seat.loadout })),
    rated: header.rated,
    sharedDevice: sharesDevice(header),
    packs: header.packs,
  };
}
