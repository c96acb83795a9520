import type { RulesProps } from '@ludoteca/ui/game';
import clsx from 'clsx';
import { ArrowDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { optionsSchema } from '../../rules/schemas';
import type { Tile } from '../../rules/tiles';
import { TileArt } from '../board/tile-art';
import { HandlingHelp } from '../play/handling-help';
import { usePieceName, useText } from '../text';

/** Sets are parted by `|`, and a star marks a tile from the rack. */
function Sets({ text, wrong }: { text: string; wrong?: boolean }): ReactElement {
  const nameOf = usePieceName();
  return (
    <div className="flex flex-wrap justify-center gap-x-4 gap-y-2">
      {text.split(' | ').map((set) => {
        const tiles = [...set.split(' ').entries()].map(([place, word]) => ({
          place,
          piece: `${word.replace('*', '')}a` as Tile,
          fresh: word.endsWith('*'),
        }));
        return (
          <span
            key={set}
            role="img"
            aria-label={tiles.map(({ piece }) => nameOf(piece)).join(', ')}
            className={clsx('flex', wrong && 'rounded-lg bg-[#d01f22]/45 outline-dashed outline-2 outline-[#ff8a75]')}
          >
            {tiles.map(({ place, ...tile }) => (
              <TileArt key={place} {...tile} className="h-11 sm:h-12" />
            ))}
          </span>
        );
      })}
    </div>
  );
}

interface Example {
  id: string;
  shows: string;
  becomes?: string;
  wrong?: boolean;
}

const CHAPTERS: Record<string, Example[]> = {
  aim: [],
  sets: [
    { id: 'group', shows: 'k7 b7 r7 | k11 b11 g11 r11' },
    { id: 'run', shows: 'g3 g4 g5 | b9 J b11 b12' },
    { id: 'wrong', shows: 'r8 k8 k8 | b12 b13 b1', wrong: true },
  ],
  opening: [{ id: 'opening', shows: 'r2* r3* r4* | k7* J* g7*' }],
  rearranging: [
    { id: 'extend', shows: 'g6 g7 g8', becomes: 'g5* g6 g7 g8 g9*' },
    { id: 'fourth', shows: 'k9 b9 g9 r9', becomes: 'k9 b9 g9 | r9 r10* r11*' },
    { id: 'split', shows: 'b1 b2 b3 b4 b5', becomes: 'b1 b2 b3 | b3* b4 b5' },
    { id: 'joker', shows: 'r10 J r12', becomes: 'r10 r11* r12 | k2* g2* J' },
  ],
  drawing: [],
  scoring: [{ id: 'rack', shows: 'k4 r13 J' }],
  modes: [],
};

export function Rules({ match }: RulesProps): ReactElement {
  const t = useText();
  const { turnSeconds, playOn } = optionsSchema.parse(match?.options ?? {});
  const timed = turnSeconds === null ? 'none' : match ? 'seconds' : 'usual';
  const days = match?.daysPerTurn ?? 0;
  const terms = { clock: days > 0 ? 'days' : timed, days, seconds: turnSeconds ?? 0, playOn: String(playOn) };
  return (
    <>
      {Object.entries(CHAPTERS).map(([chapter, examples]) => (
        <section key={chapter} className="space-y-2 not-first:pt-3">
          <h2>{t(`rules.${chapter}.title`)}</h2>
          <p>{t(`rules.${chapter}.body`, terms)}</p>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,15rem),1fr))] gap-3 empty:hidden">
            {examples.map(({ id, shows, becomes, wrong }) => (
              <figure key={id} className="felt flex flex-col items-center justify-between gap-2 rounded-2xl p-3 pt-4">
                <Sets text={shows} wrong={wrong} />
                {becomes && <ArrowDown className="size-4 text-lamp" />}
                {becomes && <Sets text={becomes} />}
                <figcaption className="text-center text-sm leading-snug">{t(`rules.examples.${id}`)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
      <h2>{t('help.title')}</h2>
      <HandlingHelp />
    </>
  );
}
