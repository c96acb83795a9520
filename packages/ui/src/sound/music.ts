'use client';

import { useEffect } from 'react';
import { useSettings } from '../settings/use-settings';
import { readSteps } from './notes';
import { runningAudio, schedule, type Wave } from './synth';

export interface Tune {
  bpm: number;
  /** Two unless given. */
  stepsPerBeat?: number;
  /** Each voice loops over its own steps: see `readSteps`. */
  voices: readonly { wave: Wave; notes: string; volume?: number; attackMs?: number }[];
}

const LOOK_AHEAD_SECONDS = 0.5;

/** Loops a tune until the returned function is called. */
function playTune(tune: Tune): () => void {
  const stepSeconds = 60 / tune.bpm / (tune.stepsPerBeat ?? 2);
  const voices = tune.voices.map((voice) => ({ ...voice, steps: readSteps(voice.notes) }));
  let output: GainNode | undefined;
  let step = 0;
  let atSeconds = 0;

  const timer = setInterval(() => {
    const audio = document.hidden ? undefined : runningAudio();
    if (!audio) return;
    if (!output) {
      output = new GainNode(audio);
      output.connect(audio.destination);
    }
    atSeconds = Math.max(atSeconds, audio.currentTime);
    for (; atSeconds < audio.currentTime + LOOK_AHEAD_SECONDS; atSeconds += stepSeconds, step++) {
      for (const { steps, wave, volume = 0.06, attackMs } of voices) {
        const { pitches = [], length = 1 } = steps[step % steps.length] ?? {};
        const durationMs = wave === 'noise' ? 90 : length * stepSeconds * 1400;
        for (const pitch of pitches) schedule(audio, output, { wave, pitch, durationMs, volume, attackMs }, atSeconds);
      }
    }
  }, 150);

  return () => {
    clearInterval(timer);
    output?.gain.setTargetAtTime(0, output.context.currentTime, 0.05);
  };
}

/** Plays a tune, which must be a constant, while the component is shown and music is on. Null is silence. */
export function useMusic(tune: Tune | null | undefined): void {
  const { music } = useSettings().settings;
  useEffect(() => (music && tune ? playTune(tune) : undefined), [music, tune]);
}
