import type { RulesProps } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { Dice } from '../../rules/dice';
import type { Race } from '../../rules/race';
import { optionsSchema } from '../../rules/schemas';
import { TRACKS } from '../../rules/tracks';
import { Board } from '../board/board';
import { groundOf } from '../board/geometry';
import { choicesOf } from '../choices';
import { DiceTray } from '../panel/dice-tray';
import { PredictionRow } from '../panel/prediction';

const DICE: Dice = {
  red: [2, 2, 6, 1, 4, 5].map((face, index) => ({ face, rerolled: index === 1 })),
  black: { face: 2, rerolled: false },
};

const RACE: Race = {
  track: TRACKS.teda,
  positions: {
    1: { row: 7, lane: 0 },
    2: { row: 2, lane: 1 },
    3: { row: 3, lane: 1 },
    4: { row: 0, lane: 2 },
    5: 'nest',
  },
  scared: [4],
  podium: [],
};

const PREDICTION = { podium: [2, 5, 1], straggler: 4 } as const;

export function Rules({ match }: RulesProps): ReactElement {
  const { redDice, doubling } = optionsSchema.parse(match?.options ?? {});
  const dice = { ...DICE, red: DICE.red.slice(0, redDice) };
  const t = useTranslations('games.ostrich');
  return (
    <>
      <h2>{t('rules.aim.title')}</h2>
      <p>{t('rules.aim.text')}</p>
      <div className="max-w-xs">
        <PredictionRow prediction={PREDICTION} />
      </div>

      <h2>{t('rules.turn.title')}</h2>
      <p>{t('rules.turn.text', { redDice })}</p>
      <div inert className="felt max-w-sm rounded-2xl p-3">
        <DiceTray dice={dice} events={[]} picked={[]} />
      </div>
      <ul>
        <li>{t('rules.turn.move')}</li>
        <li>{t('rules.turn.scare')}</li>
        <li>{t('rules.turn.pass')}</li>
      </ul>

      <h2>{t('rules.steps.title')}</h2>
      <p>{t('rules.steps.text')}</p>
      <figure className="max-w-lg">
        <div inert>
          <Board ground={groundOf(RACE.track)} race={RACE} choices={choicesOf(RACE, dice)} chosen={2} />
        </div>
        <figcaption className="mt-1 text-muted text-sm">{t('rules.steps.caption')}</figcaption>
      </figure>

      <h2>{t('rules.score.title')}</h2>
      <p>{t('rules.score.text', { doubling })}</p>
      <div className="max-w-xs">
        <PredictionRow prediction={PREDICTION} captions={['+5', '+4', '+3', '×2']} />
      </div>
      <p>{t('rules.score.more')}</p>
    </>
  );
}
