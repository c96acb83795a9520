import type { Color, Role, Square } from 'chessops/types';
import { squareFile } from 'chessops/util';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { PROMOTIONS } from '../../rules/moves';
import { PieceIcon } from './piece-icon';

interface PromotionPickerProps {
  colour: Color;
  square: Square;
  orientation: Color;
  /** Null takes the move back. */
  onPick(role: Role | null): void;
}

const focus = (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true });

/** A column of pieces that grows from the promotion square, with the queen under the pointer. */
export function PromotionPicker({ colour, square, orientation, onPick }: PromotionPickerProps): ReactElement {
  const t = useTranslations('games.chess');
  const column = orientation === 'white' ? squareFile(square) : 7 - squareFile(square);
  return (
    <div
      role="dialog"
      aria-label={t('board.promote')}
      className="absolute inset-0 z-20 animate-appear"
      onKeyDown={({ key }) => key === 'Escape' && onPick(null)}
    >
      <button
        type="button"
        aria-label={t('board.cancel')}
        className="absolute inset-0 rounded-md bg-[#140c04]/60"
        onClick={() => onPick(null)}
      />
      <div
        style={{ left: `${column * 12.5}%` }}
        className={clsx('absolute flex w-1/8', colour === orientation ? 'top-0 flex-col' : 'bottom-0 flex-col-reverse')}
      >
        {PROMOTIONS.map((role) => (
          <button
            key={role}
            ref={role === 'queen' ? focus : undefined}
            type="button"
            aria-label={t(`pieces.${role}`)}
            className="grid aspect-square place-items-center rounded-full bg-cream shadow-lifted transition-all hover:rounded-lg hover:bg-lamp focus-visible:bg-lamp"
            onClick={() => onPick(role)}
          >
            <PieceIcon color={colour} role={role} className="size-4/5" />
          </button>
        ))}
      </div>
    </div>
  );
}
