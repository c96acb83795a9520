import type { Frame } from '@ludoteca/engine';
import { useReducedMotion, useSettings } from '@ludoteca/ui';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { FighterPack, StagePack } from '../../pack/model';
import type { Fight } from '../../rules/state';
import type { PieceRenderer } from './renderer';
import { Scene } from './scene';

interface Cast {
  first: FighterPack | undefined;
  second: FighterPack | undefined;
  stage: StagePack | undefined;
}

export interface Picture {
  isReady: boolean;
  draw(frame: Frame<Fight>, nowMs: number, boxes: boolean): void;
}

/** Keeps a PixiJS canvas in `host`, and a scene for whoever is fighting. */
export function usePicture(
  host: RefObject<HTMLElement | null>,
  cast: Cast,
  onError: (error: unknown) => void,
): Picture {
  const { first, second, stage } = cast;
  const calm = useReducedMotion();
  const effectsOn = useSettings().settings.effects;
  const [renderer, setRenderer] = useState<PieceRenderer>();
  const [scene, setScene] = useState<Scene>();
  const fail = useEffectEvent(onError);

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    let current = true;
    const opening = import('./renderer').then(({ PieceRenderer }) => PieceRenderer.open(element));
    opening.then((opened) => current && setRenderer(opened), fail);
    return () => {
      current = false;
      setRenderer(undefined);
      opening.then(
        (opened) => opened.close(),
        () => {},
      );
    };
  }, [host]);

  useEffect(() => {
    if (!first || !second || !stage) return;
    let current = true;
    Scene.open([first, second], stage).then((opened) => current && setScene(opened), fail);
    return () => {
      current = false;
      setScene(undefined);
    };
  }, [first, second, stage]);

  return {
    isReady: renderer !== undefined,
    draw(frame, nowMs, boxes) {
      if (scene) renderer?.draw(scene.draw(frame, { boxes, calm, effectsOn }), nowMs);
    },
  };
}
