import '../layout.css';
import { ButtonLink, IconButton } from '@ludoteca/ui';
import { useMusic } from '@ludoteca/ui/game';
import { Download, Microscope } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { resultText } from '../../pgn/write';
import { colourOf, opponentOf, sideOf, sideToMove } from '../../rules/sides';
import { Board } from '../board/board';
import { MoveInput } from '../board/move-input';
import { plyOf, useMoveText } from '../board/move-text';
import { Stepper } from '../board/stepper';
import { downloadPgn } from '../download';
import { analysisPath, pgnOfMatch } from '../match-pgn';
import { usePreferences } from '../preferences';
import { STUDY_TUNE } from '../sounds';
import { MatchActions } from './match-actions';
import { MoveList } from './move-list';
import { OfferNotice } from './offer-notice';
import { OpeningHint } from './opening-hint';
import { Player } from './player';
import { type ChessScreenProps, useLine } from './use-line';

export function Screen(props: ChessScreenProps): ReactElement {
  const { match, mode, names, aside } = props;
  const { view } = match;
  const t = useTranslations('games.chess');
  const text = useMoveText();
  const [preferences] = usePreferences();
  const [flipped, setFlipped] = useState(false);
  const line = useLine(props);
  useMusic(STUDY_TUNE);

  const isActive = match.status === 'active';
  const isShared = match.ownSeats.length > 1;
  const mover = sideToMove(line.latestFen);
  const held = isShared ? mover : sideOf(match.seat ?? 0);
  const own = mode === 'play' && isActive && match.seat !== null ? held : null;
  const usualBottom = isShared && preferences.turnBoard ? mover : sideOf(match.ownSeats[0] ?? match.seat ?? 0);
  const bottom = flipped ? opponentOf(usualBottom) : usualBottom;
  const isAtPresent = line.shown === line.moves.length;
  const onShow = mode === 'replay' ? undefined : line.show;
  const lastSan = line.moves[line.shown - 1]?.san;

  return (
    <div data-over={!isActive} className="chess-layout">
      <div className="[grid-area:top]">
        <Player {...props} side={opponentOf(bottom)} fen={line.fen} isSending={line.isSending} />
      </div>
      <div data-board className="[grid-area:board]">
        <Board
          fen={line.fen}
          lastMove={line.moves[line.shown - 1]?.uci}
          orientation={colourOf(bottom)}
          player={own !== null && isAtPresent ? colourOf(own) : undefined}
          premoves={preferences.premoves && !isShared && !line.isClaiming}
          onMove={line.play}
        />
        <p aria-live="polite" className="sr-only">
          {lastSan && `${t(`colours.${colourOf(opponentOf(sideToMove(line.fen)))}`)}: ${text.spoken(lastSan)}`}
        </p>
      </div>
      <div className="[grid-area:bottom]">
        <Player {...props} side={bottom} fen={line.fen} isSending={line.isSending} />
      </div>

      <div className="flex flex-col rounded-2xl border bg-surface [grid-area:panel]">
        <Stepper index={line.shown} length={line.moves.length} onStep={onShow} onFlip={() => setFlipped(!flipped)}>
          {mode !== 'replay' && (
            <IconButton
              size="sm"
              label={t('tools.download')}
              icon={<Download />}
              onClick={() => downloadPgn(pgnOfMatch(match, names))}
            />
          )}
        </Stepper>
        <MoveList moves={line.moves} firstPly={plyOf(view.startFen)} shown={line.shown} onShow={onShow}>
          <OpeningHint {...props} />
          {match.outcome && (
            <p className="py-2 text-center font-display font-semibold text-xl">
              {resultText(match.outcome).replaceAll('1/2', '½').replace('-', '–')}
            </p>
          )}
        </MoveList>
        <div className="grid gap-2 border-t p-2 empty:hidden portrait:-order-1 portrait:border-t-0 portrait:border-b">
          <OfferNotice {...props} />
          {own !== null && <MatchActions {...props} />}
          {own !== null && <MoveInput fen={own === mover ? line.latestFen : null} onMove={line.play} />}
          {(mode === 'replay' || !isActive) && (
            <ButtonLink variant="secondary" size="sm" icon={<Microscope />} href={analysisPath(match.id)}>
              {t('tools.analyse')}
            </ButtonLink>
          )}
        </div>
      </div>
      <div data-aside className="flex flex-col gap-3 [grid-area:aside]">
        {aside}
      </div>
    </div>
  );
}
