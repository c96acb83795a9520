import type { TurnBot } from '@ludoteca/engine';
import type { RummiAction } from '../rules/state';
import { positionIn, type RummiView } from '../rules/view';
import { closer, type Strategy, sprinter, steady } from './characters';
import { bestPlay } from './solver';

type RummiBot = TurnBot<RummiView, RummiAction>;

const CHARACTERS = [steady, sprinter, closer];

function bot(strategyFor: (persona: number) => Strategy): RummiBot {
  return {
    choose({ view, seat, persona }) {
      if (view.phase === 'scores') return { type: 'ready' };
      const table = strategyFor(persona)(positionIn(view, seat));
      return table ? { type: 'play', table } : { type: 'draw' };
    },
  };
}

export const bots = {
  closer: bot(() => closer),
  sprinter: bot(() => sprinter),
  /** One of the three characters, drawn secretly for the whole match. */
  mystery: bot((persona) => CHARACTERS[persona % CHARACTERS.length] ?? steady),
  steady: bot(() => steady),
  expert: bot(() => (position) => bestPlay(position)?.table ?? null),
};
