// FIDE's tournament report file (TRF-16), with the XXR and XXC lines that pairing programs add.
import { type Colour, opposite, type Player, pointsIn, type Round, type Swiss } from './swiss';

export interface Report extends Swiss {
  name: string;
  players: (Player & { name: string; rank: number | null })[];
}

const FIRST_ROUND_COLUMN = 91;
const ROUND_WIDTH = 10;
const MOST_PLAYERS = 1000;
const MOST_ROUNDS = 99;
const ABSENT: Round = { type: 'absence', points: 0 };

const COLOURS: Record<string, Colour> = { w: 'white', b: 'black' };
/** W, D and L are games that were played but not rated. */
const GAME_POINTS: Record<string, number> = { 1: 1, '=': 0.5, 0: 0, w: 1, d: 0.5, l: 0 };
const ABSENCE_POINTS: Record<string, number> = { f: 1, h: 0.5, z: 0, '-': 0, ' ': 0 };

/** Lines that change the pairing in ways that this program does not follow. */
const UNSUPPORTED: [RegExp, string][] = [
  [/^(XXA|250)/, 'accelerated rounds'],
  [/^(XXP|260)/, 'forbidden pairs'],
  [/^(XXS|BB[WDLZFU]|162)/, 'another system of points'],
  [/^(XXZ|240)/, 'absences in a list, rather than in the players’ own lines'],
  [/^XXC.*rank/, 'pairing by rank'],
];

/** Throws an error that names the line and the cause if the file cannot be trusted. */
export function readTrf(text: string): Swiss {
  const players: Player[] = [];
  let totalRounds: number | null = null;
  let firstColour: Colour | undefined;
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trimEnd();
    try {
      const unsupported = UNSUPPORTED.find(([pattern]) => pattern.test(line));
      if (unsupported) throw new Error(`it asks for ${unsupported[1]}, which is not supported`);
      if (/^\s*001\b/.test(line)) players.push(readPlayer(line));
      else if (/^\s*(XXR|142)\b/i.test(line)) totalRounds = readNumber(line.trim().slice(3), 'the number of rounds');
      else if (/^\s*(XXC|152)\b/i.test(line)) firstColour = readColour(line.trim().slice(3));
    } catch (error) {
      throw new Error(`Line ${index + 1}: ${(error as Error).message}.`);
    }
  });
  if (players.length === 0) throw new Error('This is not a TRF file: it has no players, whose lines start with 001.');
  if (players.length > MOST_PLAYERS) throw new Error(`This file has over ${MOST_PLAYERS} players.`);

  const roundsPlayed = Math.max(...players.map(({ rounds }) => rounds.findLastIndex(isPaired) + 1));
  for (const { rounds } of players) while (rounds.length < roundsPlayed) rounds.push(ABSENT);
  players.sort((a, b) => a.number - b.number);
  checkAgreement(players);
  return { players, roundsPlayed, totalRounds, firstColour: firstColour ?? firstColourOf(players) };
}

function readPlayer(line: string): Player {
  if (!line.startsWith('001 ') || line.includes('\t'))
    throw new Error('a player’s line must start with 001 and keep its columns with spaces');
  const columns = [...line];
  const field = (from: number, width: number): string => columns.slice(from, from + width).join('');
  const number = readNumber(field(4, 4), 'the pairing number in columns 5–8');
  const count = Math.max(0, Math.ceil((columns.length - FIRST_ROUND_COLUMN) / ROUND_WIDTH));
  if (count > MOST_ROUNDS) throw new Error(`it has over ${MOST_ROUNDS} rounds`);
  const rounds = Array.from({ length: count }, (_, index) => {
    const from = FIRST_ROUND_COLUMN + index * ROUND_WIDTH;
    const round = readRound(field(from, ROUND_WIDTH).padEnd(ROUND_WIDTH).toLowerCase());
    if (round) return round;
    throw new Error(
      `round ${index + 1} should be an opponent, a colour and a result in columns ${from + 1}–${from + 8}, ` +
        `but is "${field(from, 8)}"`,
    );
  });
  // Programs differ on whether the total includes byes that are still to come.
  const stated = field(80, 4).trim();
  const totals = rounds.map((_, index) => pointsIn(rounds.slice(0, index + 1)));
  const sums = [0, ...totals].slice(rounds.findLastIndex(isPaired) + 1);
  if (stated !== '' && !sums.includes(Number(stated.replace(',', '.'))))
    throw new Error(`columns 81–84 give "${stated}" points, but the results add up to ${pointsIn(rounds)}`);
  return { number, rounds };
}

function readRound(text: string): Round | null {
  const [, digits, side = '', result = ''] = /^( *\d*) ([wb -]) (.) {2}$/.exec(text) ?? [];
  if (digits === undefined) return null;
  const [opponent, colour] = [Number(digits), COLOURS[side] ?? null];
  if (opponent === 0) {
    if (result === 'u' || result === '+') return { type: 'bye', points: 1 };
    const points = ABSENCE_POINTS[result];
    return points === undefined ? null : { type: 'absence', points };
  }
  if (result === '+' || result === '-') return { type: 'forfeit', opponent, colour, points: result === '+' ? 1 : 0 };
  const points = GAME_POINTS[result];
  return colour && points !== undefined ? { type: 'game', opponent, colour, points } : null;
}

function readNumber(text: string, what: string): number {
  if (/^0*[1-9]\d*$/.test(text.trim())) return Number(text);
  throw new Error(`${what} should be a number from 1 up, but is "${text.trim()}"`);
}

function readColour(text: string): Colour {
  const colour = COLOURS[/^(white1|black1|w|b)$/.exec(text.trim().toLowerCase())?.[0][0] ?? ''];
  if (!colour) throw new Error(`the first colour should be white1 or black1, but is "${text.trim()}"`);
  return colour;
}

function checkAgreement(players: readonly Player[]): void {
  const byNumber = new Map(players.map((player) => [player.number, player]));
  const twin = players.find((player) => byNumber.get(player.number) !== player);
  if (twin) throw new Error(`Two players have the pairing number ${twin.number}.`);
  for (const { number, rounds } of players) {
    rounds.forEach((round, index) => {
      if (!('opponent' in round)) return;
      const other = byNumber.get(round.opponent)?.rounds[index];
      const where = `In round ${index + 1}, player ${number} meets ${round.opponent}`;
      if (!other) throw new Error(`${where}, who is not in the file.`);
      const agrees = other.type === round.type && other.opponent === number && other.points + round.points <= 1;
      if (!agrees || (round.type === 'game' && round.colour === other.colour))
        throw new Error(`${where}, whose line tells it differently.`);
    });
  }
}

/** What the draw must have been, to judge by the first round. */
function firstColourOf(players: readonly Player[]): Colour {
  const firsts = players.flatMap(({ rounds }) => rounds.slice(0, 1)).filter(isPaired);
  for (const [place, round] of firsts.entries())
    if ('colour' in round && round.colour) return place % 2 === 0 ? round.colour : opposite(round.colour);
  return 'white';
}

function isPaired({ type }: Round): boolean {
  return type !== 'absence';
}

export function writeTrf({ name, players, totalRounds, firstColour }: Report): string {
  const lines = [
    `012 ${name.replace(/\s+/g, ' ')}`,
    `062 ${players.length}`,
    ...players.map(writePlayer),
    ...(totalRounds === null ? [] : [`XXR ${totalRounds}`]),
    `XXC ${firstColour}1`,
  ];
  return lines.map((line) => `${line}\r\n`).join('');
}

function writePlayer({ number, name, rank, rounds }: Report['players'][number]): string {
  const nameColumns = [...name.replace(/\s+/g, ' '), ...' '.repeat(33)].slice(0, 33).join('');
  const score = `${pointsIn(rounds).toFixed(1).padStart(4)} ${String(rank ?? '').padStart(4)}`;
  const head = `001 ${String(number).padStart(4)}${' '.repeat(6)}${nameColumns}${' '.repeat(33)}${score}`;
  return [head, ...rounds.map(writeRound)].join('  ');
}

function writeRound(round: Round): string {
  if (round.type === 'bye') return '0000 - U';
  if (round.type === 'absence') return `0000 - ${'ZHF'[round.points * 2]}`;
  const result = (round.type === 'game' ? '0=1' : '--+')[round.points * 2];
  return `${String(round.opponent).padStart(4)} ${round.colour?.[0] ?? '-'} ${result}`;
}
