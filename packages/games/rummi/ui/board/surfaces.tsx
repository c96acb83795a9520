import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import type { Desk } from '../desk/desk';
import { feltHeight, MARGIN, type Zone } from '../desk/geometry';
import { useText } from '../text';

interface SurfacesProps {
  desk: Desk;
  isMyTurn: boolean;
  /** Shows the table's cells, while there are tiles to put down. */
  showsCells: boolean;
}

/** The felt and the wooden rack that the tiles lie on. */
export function Surfaces({
  desk: { scene, table, tableZone, rackZone },
  isMyTurn,
  showsCells,
}: SurfacesProps): ReactElement {
  const t = useText();
  return (
    <>
      <div
        data-surface="table"
        style={{ height: feltHeight(scene.size, rackZone) }}
        className={clsx(
          'felt absolute inset-x-0 top-0 rounded-2xl shadow-[inset_0_2px_14px_rgb(0_0_0/0.5)] ring-lamp transition-all',
          isMyTurn && 'ring-2',
        )}
      >
        <div style={cellDots(tableZone)} className={clsx('absolute transition-opacity', !showsCells && 'opacity-0')} />
        {isMyTurn && table.length === 0 && !showsCells && (
          <p className="grid h-full animate-appear place-items-center px-8 text-center font-display text-cream/70 text-lg">
            {t('board.empty')}
          </p>
        )}
      </div>
      {rackZone && (
        <div
          data-surface="rack"
          style={{ top: rackZone.y - MARGIN }}
          className="wood absolute inset-x-0 bottom-0 overflow-hidden rounded-xl shadow-[inset_0_2px_0_rgb(255_220_170/0.3),inset_0_-3px_0_rgb(0_0_0/0.3)] transition-all"
        >
          <div style={ledges(rackZone)} className="absolute inset-x-0 bottom-0" />
        </div>
      )}
    </>
  );
}

function cellDots({ x, y, columns, rows, cellWidth, cellHeight }: Zone): CSSProperties {
  return {
    left: x,
    top: y,
    width: columns * cellWidth,
    height: rows * cellHeight,
    backgroundImage: 'radial-gradient(circle, rgb(255 244 221 / 0.25) 1.5px, transparent 2.2px)',
    backgroundSize: `${cellWidth}px ${cellHeight}px`,
  };
}

function ledges({ cellHeight }: Zone): CSSProperties {
  return {
    top: MARGIN + 2,
    backgroundImage:
      'linear-gradient(rgb(30 12 0 / 0.4), rgb(30 12 0 / 0.12) 45%, rgb(30 12 0 / 0.2) calc(100% - 6px), rgb(255 205 140 / 0.45) calc(100% - 5px), rgb(255 205 140 / 0.1))',
    backgroundSize: `100% ${cellHeight}px`,
  };
}
