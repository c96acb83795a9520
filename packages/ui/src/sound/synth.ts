import { settingsStore } from '../settings/settings-store';
import { hertz, type Pitch } from './notes';

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

export interface SoundTone {
  /** Sine unless given. For noise, the pitch is the centre of a band-pass filter. */
  wave?: Wave;
  pitch: Pitch;
  slideTo?: Pitch;
  durationMs: number;
  delayMs?: number;
  attackMs?: number;
  /** From 0 to 1; 0.3 unless given. */
  volume?: number;
}

const SILENT = 0.0001;
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** The tab's audio context, or nothing until the player has touched the page and the browser lets it run. */
export function runningAudio(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (!context) {
    const created = new AudioContext();
    // Safari resumes only from within a gesture.
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => void created.resume());
    context = created;
    return created;
  }
  return context.state === 'running' ? context : undefined;
}

function noiseBuffer(audio: AudioContext): AudioBuffer {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noise;
}

function voice(
  audio: AudioContext,
  wave: Wave,
): { source: AudioScheduledSourceNode; out: OscillatorNode | BiquadFilterNode } {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return { source: oscillator, out: oscillator };
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noiseBuffer(audio), loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass' });
  source.connect(filter);
  return { source, out: filter };
}

/** Plays a tone into `output`, from `atSeconds` on the context's clock. */
export function schedule(audio: AudioContext, output: AudioNode, tone: SoundTone, atSeconds: number): void {
  const start = atSeconds + (tone.delayMs ?? 0) / 1000;
  const peak = start + Math.min(tone.attackMs ?? 4, tone.durationMs / 2) / 1000;
  const end = start + tone.durationMs / 1000;
  const { source, out } = voice(audio, tone.wave ?? 'sine');
  out.frequency.setValueAtTime(hertz(tone.pitch), start);
  if (tone.slideTo) out.frequency.exponentialRampToValueAtTime(hertz(tone.slideTo), end);

  const volume = Math.max(tone.volume ?? 0.3, SILENT);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, peak);
  envelope.gain.exponentialRampToValueAtTime(volume / 100, end);
  out.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** Plays the tones together, each after its own delay, unless the player has turned effects off. */
export function playEffect(tones: SoundTone | readonly SoundTone[]): void {
  const audio = settingsStore.get().effects ? runningAudio() : undefined;
  if (!audio) return;
  for (const tone of [tones].flat()) schedule(audio, audio.destination, tone, audio.currentTime);
}
