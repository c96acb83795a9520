import * as ui from '@ludoteca/ui';
import * as game from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ComponentType, ReactNode } from 'react';

// The club that shows a screen supplies these modules, so neither the kit nor a built game holds any of their code.
// Their types are written out here for the same reason, and the compiler holds the club to them.

export interface StageProps {
  /** The site's panel, as the screen was given it. */
  aside: ReactNode;
  /** The game's own panel: players and clocks. */
  panel?: ReactNode;
  /** What the player presses, and their own secrets. */
  controls?: ReactNode;
  /** The board's width over its height, or `fill` for one that can use any room. */
  aspect?: number | 'fill';
  children: ReactNode;
}

export interface PlayerPlateProps {
  name: string;
  bot?: boolean;
  /** It is this player's turn. */
  active?: boolean;
  away?: boolean;
  colour?: string;
  /** A second line, such as a score. */
  detail?: ReactNode;
  /** Shown at the far end: usually a `Clock`. */
  children?: ReactNode;
}

export interface ClockProps {
  remainingMs: number;
  running: boolean;
  size?: 'sm' | 'lg';
}

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'accent' | 'lamp' | 'danger' | 'secondary' | 'ghost';
  size?: 'sm' | 'md' | 'lg';
  icon?: ReactNode;
}

export interface SoundTone {
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In hertz, or a note such as `C4`. */
  pitch: number | string;
  slideTo?: number | string;
  durationMs: number;
  delayMs?: number;
  /** From 0 to 1. */
  volume?: number;
}

export interface Controls<Control extends string> {
  /** What is held now, and any tap too short to have been read before. Call it once a tick. */
  read(): Set<Control>;
  /** Holds or lets go of a control on behalf of a touch widget. */
  touch(control: Control, held: boolean): void;
}

/** Gives a board all the room that the window has. Its area is a size container: measure in `cqw`, `cqh` or `cqmin`. */
export const Stage: ComponentType<StageProps> = game.Stage;
/** What play can do without. It shows where it stands on a wide screen, and behind the bar's "More" on a phone. */
export const Extras: ComponentType<{ children: ReactNode }> = game.Extras;
export const PlayerPlate: ComponentType<PlayerPlateProps> = ui.PlayerPlate;
/** Counts down by itself, waits while match time does, and hides in a match over days. */
export const Clock: ComponentType<ClockProps> = ui.Clock;
export const Button: ComponentType<ButtonProps> = ui.Button;
/** Plays the tones together, unless the player has turned effects off. */
export const playEffect: (tones: SoundTone | readonly SoundTone[]) => void = game.playEffect;
/** Keyboard, gamepad and touch, by the `KeyboardEvent.code`s of each control. Give it the same object each time. */
export const useControls: <Control extends string>(bindings: Record<Control, string[]>) => Controls<Control> =
  game.useControls;
export const useReducedMotion: () => boolean = ui.useReducedMotion;
/** True while match time stands still: in a pause, or while the page is cut off. */
export const useTimeHeld: () => boolean = ui.useTimeHeld;

/** A game's messages, in the player's language. */
export function useText(gameId: string): (key: string, values?: Record<string, string | number>) => string {
  return useTranslations(`games.${gameId}`);
}
