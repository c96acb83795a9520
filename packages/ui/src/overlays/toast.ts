'use client';

import type { Tone } from '../display/tone';
import { createStore } from '../store';

const SHOWN_MS = 6000;
const MAX_SHOWN = 3;

export interface Toast {
  text: string;
  tone: Tone;
}

export const toasts = createStore<readonly Toast[]>([]);

export function dismiss(shown: Toast): void {
  toasts.set(toasts.get().filter((other) => other !== shown));
}

/** Shows a short message for a few seconds. Repeating one that is still shown does not pile it up. */
export function toast(text: string, tone: Tone = 'neutral'): void {
  const shown = { text, tone };
  toasts.set([...toasts.get().filter((other) => other.text !== text), shown].slice(-MAX_SHOWN));
  setTimeout(() => dismiss(shown), SHOWN_MS);
}
