import { Heart, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { OstrichAction, OstrichEvent } from '../../rules';
import type { Move } from '../../rules/movement';
import { OSTRICHES, type Ostrich, type Race } from '../../rules/race';
import type { Choice } from '../choices';
import { type Ground, middleOf, spotOf } from './geometry';
import { type Mark, Marks } from './marks';
import { COLOURS } from './ostrich-art';
import { Runner } from './runner';
import { TrackArt } from './track-art';

interface BoardProps {
  ground: Ground;
  race: Race;
  events?: readonly OstrichEvent[];
  /** What the viewer may do now, for each ostrich that they can do something with. */
  choices?: readonly Choice[];
  chosen?: Ostrich | null;
  onChoose?(ostrich: Ostrich): void;
  onAct?(action: OstrichAction): void;
}

/** The track as a drawing, with the ostriches over it, and real buttons over them. It fills its parent's width. */
export function Board({
  ground,
  race,
  events = [],
  choices = [],
  chosen = null,
  onChoose,
  onAct,
}: BoardProps): ReactElement {
  const t = useTranslations('games.ostrich');
  const choice = choices.find(({ ostrich }) => ostrich === chosen);

  function labelOf(ostrich: Ostrich): string {
    const position = race.positions[ostrich];
    const where =
      typeof position === 'string'
        ? t(`board.${position}`)
        : t('board.square', { row: position.row + 1, lane: position.lane + 1 });
    return t(race.scared.includes(ostrich) ? 'board.scaredOstrich' : 'board.ostrich', { ostrich, where });
  }

  const rings = (onChoose ? choices : []).map(({ ostrich }) => {
    const { x, y } = spotOf(ground, ostrich, race.positions[ostrich], 0);
    return {
      // An ostrich's body is above its feet.
      spot: { x, y: y - 0.07 },
      label: labelOf(ostrich),
      colour: COLOURS[ostrich],
      face: ostrich,
      isChosen: ostrich === chosen,
      onPress: () => onChoose?.(ostrich),
    };
  });

  function moveMark({ ostrich, to, path, sixes }: Move): Mark {
    const where = to === 'finish' ? t('board.finish') : t('board.square', { row: to.row + 1, lane: to.lane + 1 });
    const label = t('board.moveTo', { where, hops: path.filter(({ over }) => over).length, sixes });
    return {
      spot: middleOf(ground, path.at(-1) ?? { row: 0, lane: 1 }),
      label,
      colour: COLOURS[ostrich],
      face: sixes > 0 && `+${sixes}`,
      onPress: () => onAct?.({ type: 'move', ostrich, to }),
    };
  }

  function blackDieMarks({ ostrich, blackDie }: Choice): Mark[] {
    if (!blackDie) return [];
    const { x, y } = spotOf(ground, ostrich, race.positions[ostrich], 0);
    const Icon = blackDie === 'scare' ? Zap : Heart;
    return [
      {
        spot: { x: x - 0.17, y: y - 0.22 },
        label: t(`turn.${blackDie}`, { ostrich }),
        colour: '#2b2320',
        face: <Icon className="size-3/5 fill-lamp text-lamp" />,
        onPress: () => onAct?.({ type: blackDie, ostrich }),
      },
    ];
  }

  return (
    <div
      style={{ aspectRatio: ground.width / ground.height }}
      className="relative isolate w-full overflow-hidden rounded-2xl shadow-card"
    >
      <TrackArt ground={ground} track={race.track} />
      {OSTRICHES.map((ostrich) => (
        <Runner
          key={ostrich}
          ground={ground}
          race={race}
          ostrich={ostrich}
          label={rings.some(({ face }) => face === ostrich) ? null : labelOf(ostrich)}
          moved={events.filter((event) => event.type === 'moved').find((event) => event.ostrich === ostrich)}
          chosen={ostrich === chosen}
        />
      ))}
      {choices.length > 0 && (
        <Marks
          ground={ground}
          rings={rings}
          discs={choice ? [...choice.moves.map(moveMark), ...blackDieMarks(choice)] : []}
        />
      )}
    </div>
  );
}
