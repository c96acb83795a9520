import './screen.css';
import { IconButton } from '@ludoteca/ui';
import { Extras, Stage, useLayout, useMusic } from '@ludoteca/ui/game';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { resultText } from '../../pgn/write';
import { colourOf, opponentOf, type Side, sideOf, sideToMove } from '../../rules/sides';
import { Board } from '../board/board';
import { MoveInput } from '../board/move-input';
import { plyOf, useMoveText } from '../board/move-text';
import { StepButton, Stepper } from '../board/stepper';
import { downloadPgn } from '../download';
import { pgnOfMatch } from '../match-pgn';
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
  const isWide = useLayout() === 'wide';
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

  // On a phone the result takes the players' room, and names them itself.
  const plate = (side: Side, place: 'top' | 'bottom'): ReactNode =>
    (isWide || isActive || mode === 'replay') && (
      <div data-player={place}>
        <Player {...props} side={side} fen={line.fen} isSending={line.isSending} />
      </div>
    );
  const steps = { index: line.shown, length: line.moves.length, onStep: onShow };
  const stepper = (
    <Stepper {...steps} onFlip={() => setFlipped(!flipped)}>
      {mode !== 'replay' && (
        <IconButton
          size="sm"
          label={t('tools.download')}
          icon={<Download />}
          onClick={() => downloadPgn(pgnOfMatch(match, names))}
        />
      )}
    </Stepper>
  );
  const moves = (
    <MoveList moves={line.moves} firstPly={plyOf(view.startFen)} shown={line.shown} onShow={onShow}>
      <OpeningHint {...props} />
      {match.outcome && (
        <p className="py-2 text-center font-display font-semibold text-xl">
          {resultText(match.outcome).replaceAll('1/2', '½').replace('-', '–')}
        </p>
      )}
    </MoveList>
  );
  const actions = (
    <>
      <OfferNotice {...props} />
      {own !== null && <MatchActions {...props} />}
    </>
  );
  const input = own !== null && <MoveInput fen={own === mover ? line.latestFen : null} onMove={line.play} />;
  const controls = isWide ? (
    <>
      <div data-sheet className="flex grow flex-col rounded-2xl border bg-surface">
        {stepper}
        {moves}
        <div className="grid gap-2 border-t p-2 empty:hidden">
          {actions}
          {input}
        </div>
      </div>
      {plate(bottom, 'bottom')}
    </>
  ) : (
    <>
      {plate(bottom, 'bottom')}
      <div data-spare-room>
        <div className="flex h-full items-center rounded-xl bg-surface ring-1 ring-line ring-inset">
          <StepButton step="previous" {...steps} />
          {moves}
          <StepButton step="next" {...steps} />
        </div>
      </div>
      {actions}
      <Extras>
        {stepper}
        {input}
      </Extras>
    </>
  );

  return (
    <Stage className="chess-match" aside={aside} panel={plate(opponentOf(bottom), 'top')} controls={controls}>
      <div className="w-[100cqmin]">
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
    </Stage>
  );
}
