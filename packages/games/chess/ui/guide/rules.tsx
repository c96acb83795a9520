import type { RulesProps } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { optionsSchema } from '../../rules/schemas';
import { Diagram } from './diagram';

type Example = readonly [id: string, fen: string, from?: string];

const PIECES: readonly Example[] = [
  ['king', '7k/8/8/8/3K4/8/8/8 w', 'd4'],
  ['queen', '1k6/8/8/8/3Q4/8/8/7K w', 'd4'],
  ['rook', '7k/8/3p4/8/3R4/8/8/K7 w', 'd4'],
  ['bishop', 'k7/8/5p2/8/3B4/8/8/7K w', 'd4'],
  ['knight', '7k/8/8/2PPP3/3N4/8/8/K7 w', 'd4'],
  ['pawn', '7k/8/8/8/8/4n3/3P4/K7 w', 'd2'],
];
const SPECIAL: readonly Example[] = [
  ['castling', '4k3/8/8/8/8/8/PPP2PPP/R3K2R w KQ', 'e1'],
  ['enPassant', '4k3/8/4p3/3pP3/8/8/8/4K3 w - d6', 'e5'],
  ['promotion', '7k/2P5/8/8/8/8/8/4K3 w', 'c7'],
];
const ENDS: readonly Example[] = [
  ['check', '4r2k/8/8/8/8/8/8/4K3 w', 'e1'],
  ['checkmate', '3R2k1/5ppp/8/8/8/8/8/6K1 b', 'g8'],
  ['stalemate', '7k/5Q2/6K1/8/8/8/8/8 b', 'h8'],
];
const DRAWS = ['agreement', 'material', 'repetition', 'fifty'];

/** Beside a match, only what applies to it. */
function extrasOf(match: RulesProps['match']): string[] {
  if (!match) return ['clock', 'chess960', 'controls'];
  const { clock, variant } = optionsSchema.parse(match.options);
  return [...(clock && !match.daysPerTurn ? ['clock'] : []), ...(variant === 'chess960' ? [variant] : []), 'controls'];
}

export function Rules({ match }: RulesProps): ReactElement {
  const t = useTranslations('games.chess.rules');
  return (
    <>
      <p>{t('aim')}</p>
      <h2>{t('piecesTitle')}</h2>
      <Examples examples={PIECES} />
      <h2>{t('specialTitle')}</h2>
      <Examples examples={SPECIAL} />
      <h2>{t('endsTitle')}</h2>
      <Examples examples={ENDS} />
      <p>{t('drawsIntro')}</p>
      <ul>
        {DRAWS.map((id) => (
          <li key={id}>{t(`draws.${id}`)}</li>
        ))}
      </ul>
      {extrasOf(match).map((id) => (
        <section key={id} className="space-y-2 pt-3">
          <h2>{t(`${id}.title`)}</h2>
          <p>{t(`${id}.text`)}</p>
        </section>
      ))}
    </>
  );
}

function Examples({ examples }: { examples: readonly Example[] }): ReactElement {
  const t = useTranslations('games.chess.rules');
  return (
    <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
      {examples.map(([id, fen, from]) => (
        <figure key={id}>
          <Diagram fen={fen} from={from} label={t(`${id}.title`)} />
          <figcaption className="mt-2 text-sm leading-snug">
            <strong>{t(`${id}.title`)}.</strong> {t(`${id}.text`)}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
