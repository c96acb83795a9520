import type { Seat } from '@ludoteca/engine';
import { Loading, Notice, useReducedMotion } from '@ludoteca/ui';
import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from 'react';
import type { Cast, Scene } from '../scene/scene';
import { useText } from '../text';
import type { Shot } from './shot';

export interface ViewportHandle {
  draw(shot: Shot): void;
}

/** Once nothing has changed for this long, as after the finish, drawing stops and spares the battery. */
const REST_MS = 2000;

export function Viewport({
  cast,
  followed,
  ref,
}: {
  cast: Cast;
  followed: Seat;
  ref: Ref<ViewportHandle>;
}): ReactElement {
  const t = useText();
  const calm = useReducedMotion();
  const host = useRef<HTMLDivElement>(null);
  const size = useRef({ width: 0, height: 0 });
  const last = useRef({ picture: '', changedMs: 0 });
  const [scene, setScene] = useState<Scene | 'failed'>();
  const currentCast = useEffectEvent(() => cast);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.current = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (host.current) observer.observe(host.current);
    // On a phone held sideways the race fills the window, and the site's bars would push its stick out of reach.
    host.current?.scrollIntoView({ block: 'nearest' });
    let wanted = true;
    // PixiJS is most of this game's code, so only a race fetches it.
    const opening = import('../scene/scene').then(({ Scene }) => Scene.create(currentCast()));
    opening.then(
      (opened) => {
        if (!wanted) return;
        host.current?.append(opened.canvas);
        setScene(opened);
      },
      (error: unknown) => {
        reportError(error);
        setScene('failed');
      },
    );
    return () => {
      wanted = false;
      observer.disconnect();
      setScene(undefined);
      void Promise.allSettled([opening]).then(([result]) => result.status === 'fulfilled' && result.value.destroy());
    };
  }, []);

  useImperativeHandle(ref, () => ({
    draw(shot) {
      if (!scene || scene === 'failed') return;
      const picture = [shot.tick, followed, size.current.width, size.current.height].join();
      if (picture !== last.current.picture) last.current = { picture, changedMs: shot.nowMs };
      if (shot.nowMs - last.current.changedMs < REST_MS) scene.draw(shot, { followed, calm, ...size.current });
    },
  }));

  return (
    <>
      <div ref={host} role="img" aria-label={t('race.picture')} className="absolute inset-0 [&>canvas]:size-full" />
      {!scene && <Loading className="absolute inset-0 text-white" />}
      {scene === 'failed' && (
        <div className="absolute inset-x-4 top-24 z-10 rounded-xl bg-surface text-ink">
          <Notice tone="danger">{t('race.cannotDraw')}</Notice>
        </div>
      )}
    </>
  );
}
