'use client';

import { Button, Card, useSettings } from '@ludoteca/ui';
import { Volume2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { FighterPack, StateRule } from '../../pack/model';
import { BOX_COLOURS } from '../art/boxes';
import { Posed } from '../art/pictures';
import { useEachFrame } from '../input/pads';
import { playSound } from '../scene/sound';

/** Half speed, at which boxes can be followed. */
const MS_PER_TICK = 1000 / 30;

function Playing({ pack, state, ticks }: { pack: FighterPack; state: string; ticks: number }): ReactElement {
  const [time, setTime] = useState(0);
  useEachFrame((nowMs) => setTime(Math.floor(nowMs / MS_PER_TICK) % ticks));
  return <Posed {...{ pack, state, time }} boxes density={0.8} className="w-64 shrink-0 rounded-lg bg-[#cfc8bb]" />;
}

function Animation({ pack, state, rule }: { pack: FighterPack; state: string; rule: StateRule }): ReactElement {
  const t = useTranslations('games.fighter');
  const [playing, setPlaying] = useState(false);
  return (
    <Card className="grid max-w-full content-start gap-2">
      <div className="flex items-center justify-between gap-3">
        <h3 className="font-mono text-base">{state}</h3>
        <Button size="sm" variant="ghost" aria-pressed={playing} onClick={() => setPlaying(!playing)}>
          {t(playing ? 'preview.stop' : 'preview.play')}
        </Button>
      </div>
      <div className="flex flex-wrap items-start gap-1.5">
        {playing && <Playing {...{ pack, state }} ticks={rule.timeline.length} />}
        {rule.frames.map(({ start, ticks, pose }) => (
          <figure key={start} className="w-32 text-center text-muted text-xs">
            <Posed {...{ pack, state }} time={start} boxes density={0.45} className="w-full rounded-lg bg-[#cfc8bb]" />
            <figcaption className="truncate">{`${pose} × ${ticks}`}</figcaption>
          </figure>
        ))}
      </div>
    </Card>
  );
}

/** A contact sheet: every frame of every state with its boxes, the fighter's own states first. */
export function Animations({ pack }: { pack: FighterPack }): ReactElement {
  const t = useTranslations('games.fighter');
  return (
    <div className="grid gap-3">
      <p className="flex flex-wrap gap-4 text-sm">
        {Object.entries(BOX_COLOURS).map(([kind, colour]) => (
          <span key={kind} className="flex items-center gap-1.5">
            <span className="size-3.5 rounded-sm" style={{ background: colour }} />
            {t(`preview.${kind}`)}
          </span>
        ))}
      </p>
      <div className="flex flex-wrap gap-3">
        {[...pack.states].reverse().map(([state, rule]) => (
          <Animation key={state} {...{ pack, state, rule }} />
        ))}
      </div>
    </div>
  );
}

export function Sounds({ pack }: { pack: FighterPack }): ReactElement {
  const { effects } = useSettings().settings;
  return (
    <div className="flex flex-wrap gap-2">
      {[...pack.sounds.keys()].map((name) => (
        <Button key={name} variant="secondary" icon={<Volume2 />} onClick={() => playSound(pack, name, effects)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
