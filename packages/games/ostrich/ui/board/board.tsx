import { Heart, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { OstrichAction, OstrichEvent } from '../../rules';
import { poseOf } from '../../rules/layout';
import type { Move } from '../../rules/movement';
import { OSTRICHES, type Ostrich, type Race } from '../../rules/race';
import type { Choice } from '../choices';
import { type Ground, offsetOf, spotOf } from './geometry';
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

const MARK =
  'absolute z-[101] grid aspect-square min-w-6 -translate-x-1/2 -translate-y-1/2 animate-appear cursor-pointer place-items-center rounded-full border-2 border-white font-black text-white text-xs shadow-md transition-[scale] hover:scale-115';

/** The track as a drawing, with the ostriches and their marks laid over it as real buttons. It fills its parent's width. */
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
  const markWidth = `${20 / ground.width}%`;

  function labelOf(ostrich: Ostrich): string {
    const position = race.positions[ostrich];
    const where =
      typeof position === 'string'
        ? t(`board.${position}`)
        : t('board.square', { row: position.row + 1, lane: position.lane + 1 });
    return t(race.scared.includes(ostrich) ? 'board.scaredOstrich' : 'board.ostrich', { ostrich, where });
  }

  function moveMark({ ostrich, to, path, sixes }: Move): ReactElement {
    const where = to === 'finish' ? t('board.finish') : t('board.square', { row: to.row + 1, lane: to.lane + 1 });
    const label = t('board.moveTo', { where, hops: path.filter(({ over }) => over).length, sixes });
    const spot = poseOf(ground, path.at(-1) ?? { row: 0, lane: 1 });
    return (
      <button
        key={where}
        type="button"
        aria-label={label}
        title={label}
        onClick={() => onAct?.({ type: 'move', ostrich, to })}
        style={{ ...offsetOf(ground, spot), width: markWidth, background: COLOURS[ostrich] }}
        className={MARK}
      >
        {sixes > 0 && `+${sixes}`}
      </button>
    );
  }

  function blackDieMark({ ostrich, blackDie }: Choice): ReactElement | null {
    if (!blackDie) return null;
    const { x, y } = spotOf(ground, ostrich, race.positions[ostrich], 0);
    const Icon = blackDie === 'scare' ? Zap : Heart;
    const label = t(`turn.${blackDie}`, { ostrich });
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        onClick={() => onAct?.({ type: blackDie, ostrich })}
        style={{ ...offsetOf(ground, { x: x - 0.17, y: y - 0.22 }), width: markWidth }}
        className={`${MARK} bg-[#2b2320]`}
      >
        <Icon className="size-3/5 fill-lamp text-lamp" />
      </button>
    );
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
          label={labelOf(ostrich)}
          moved={events.filter((event) => event.type === 'moved').find((event) => event.ostrich === ostrich)}
          chosen={ostrich === chosen}
          onChoose={onChoose && choices.some((each) => each.ostrich === ostrich) ? () => onChoose(ostrich) : undefined}
        />
      ))}
      {choice?.moves.map(moveMark)}
      {choice && blackDieMark(choice)}
    </div>
  );
}
