import { playEffect, type SoundTone } from '@ludoteca/ui/game';
import type { FighterPack } from '../../pack/model';

/** Safari plays a blob only if it has a type. */
const MEDIA_TYPES: Record<string, string> = { wav: 'audio/wav', mp3: 'audio/mpeg', ogg: 'audio/ogg' };

const recordings = new WeakMap<Uint8Array, HTMLAudioElement>();

/** Plays one of a pack's sounds, which is tones or a recording. */
export function playSound({ sounds, files }: FighterPack, name: string, effectsOn: boolean): void {
  const sound = sounds.get(name) ?? [];
  if (typeof sound !== 'string') {
    playEffect(sound);
    return;
  }
  const bytes = files.get(sound);
  if (!bytes || !effectsOn) return;
  const type = MEDIA_TYPES[sound.slice(sound.lastIndexOf('.') + 1)];
  const audio = recordings.get(bytes) ?? new Audio(URL.createObjectURL(new Blob([Uint8Array.from(bytes)], { type })));
  recordings.set(bytes, audio);
  audio.currentTime = 0;
  // A browser refuses until the page has been touched, and the fight goes on in silence.
  audio.play().catch(() => {});
}

function fanfare(notes: readonly string[], gapMs: number, lastMs: number): SoundTone[] {
  return notes.map((pitch, at) => ({
    wave: 'square',
    pitch,
    volume: 0.08,
    delayMs: at * gapMs,
    durationMs: at === notes.length - 1 ? lastMs : gapMs * 1.6,
  }));
}

export const JINGLES = {
  cursor: fanfare(['A5'], 0, 60),
  chosen: fanfare(['E5', 'B5'], 70, 220),
  round: [
    { pitch: 196, durationMs: 1200, volume: 0.3 },
    { wave: 'triangle', pitch: 523, durationMs: 800, volume: 0.1 },
  ],
  fight: [...fanfare(['G4', 'D5', 'G5'], 50, 420), { wave: 'noise', pitch: 5000, durationMs: 500, volume: 0.2 }],
  time: fanfare(['B4', 'B4', 'F4'], 160, 600),
  victory: fanfare(['G4', 'C5', 'E5', 'G5', 'E5', 'C6'], 110, 700),
} satisfies Record<string, readonly SoundTone[]>;
