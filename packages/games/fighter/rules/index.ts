import { checksumOf, type RealtimeGame, type RealtimeRules, rankByScore } from '@ludoteca/engine';
import { type Assets, assetsFrom, openPack } from './assets';
import { type Options, optionsSchema } from './options';
import { isDecided, stepRound } from './rounds';
import { openFight, stepSelect } from './select';
import { cloneFight, type Fight } from './state';

export const rules: RealtimeRules<Fight, Options, unknown, Assets> = {
  options: optionsSchema,
  inputBits: 16,
  inputNames: ['up', 'down', 'left', 'right', 'LP', 'MP', 'HP', 'LK', 'MK', 'HK', 'start'],
  ticksPerFrame: 1,
  inputDelay: 2,
  load: async ({ packs, options }, readPack) =>
    assetsFrom(await Promise.all(packs.map((ref) => openPack(ref, readPack))), options),
  setUp: openFight,
  step(fight, inputs, assets) {
    if (fight.phase === 'over') return;
    fight.tick++;
    fight.phaseTime++;
    if (fight.phase === 'fighters' || fight.phase === 'stage') stepSelect(fight, inputs, assets);
    else stepRound(fight, inputs, assets);
  },
  clone: cloneFight,
  checksum: checksumOf,
  outcome({ phase, wins, finish }) {
    if (phase !== 'over') return null;
    const reason = wins[0] === wins[1] ? 'draw' : finish === 'knockout' ? 'knockout' : 'rounds';
    return { reason, ranks: rankByScore(wins) };
  },
  isPlaced: (fight, _, { options }) => fight.phase === 'ending' && isDecided(fight, options.rounds),
  roundsPlayed: ({ round }) => round,
  achievements: ({ wins }) => wins.map((rounds) => ({ tallies: { rounds } })),
};

export default {
  id: 'fighter',
  kind: 'realtime',
  seats: { min: 2, max: 2 },
  modes: [{ id: 'ranked', seats: { min: 2, max: 2 }, options: {}, rated: true }],
  defaultBot: 'normal',
  rewards: { won: 20, drawn: 10, lost: 5 },
  tallies: ['rounds'],
  versions: [rules],
} satisfies RealtimeGame;
