import { type RefCallback, useCallback, useMemo, useState } from 'react';
import type { Track } from '../../rules/track';
import { foldedCourseOf, type Size, turnedTo } from './course';
import { type Ground, groundFilling, groundOf } from './geometry';

interface Room extends Size {
  shape: 'tall' | 'wide';
}

/** How far from square a room must be to turn the track, so that a notice that comes and goes does not. */
const TURNING_RATIO = 1.15;

function shapeOf({ width, height }: Size, last: Room['shape'] = 'wide'): Room['shape'] {
  if (height > width * TURNING_RATIO) return 'tall';
  return width > height * TURNING_RATIO ? 'wide' : last;
}

/** The ground to draw a track on. Where room is short it fills the element that `measure` is given to. */
export function useGround(track: Track, isShortOfRoom: boolean): { ground: Ground; measure: RefCallback<HTMLElement> } {
  const [room, setRoom] = useState<Room>();
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setRoom((last) => ({ width, height, shape: shapeOf({ width, height }, last?.shape) }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const folded = useMemo(() => isShortOfRoom && foldedCourseOf(track), [track, isShortOfRoom]);
  const ground = useMemo(
    () => (folded && room ? groundFilling(room, turnedTo(room.shape, folded)) : groundOf(track)),
    [track, folded, room],
  );
  return { ground, measure };
}
