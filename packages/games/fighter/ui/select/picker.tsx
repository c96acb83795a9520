'use client';

import { playEffect } from '@ludoteca/ui/game';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import type { FighterPack } from '../../pack/model';
import { newChoice, steer } from '../../rules/select';
import { useEachFrame, usePads } from '../input/pads';
import { JINGLES } from '../scene/sound';
import { SelectScreen } from './select-screen';

interface PickerProps {
  title: string;
  roster: readonly FighterPack[];
  seat?: 0 | 1;
  name?: string;
  onPick(pack: FighterPack): void;
  children?: ReactNode;
}

/** The select screen outside a match, for one choice at a time. */
export function Picker({ title, roster, seat = 0, name = '', onPick, children }: PickerProps): ReactElement {
  const pads = usePads();
  const choice = useRef(newChoice());
  const [cursor, setCursor] = useState(0);

  function pick(index: number): void {
    const pack = roster[index];
    choice.current = newChoice(index);
    setCursor(index);
    playEffect(JINGLES.chosen);
    if (pack) onPick(pack);
  }

  useEachFrame(() => {
    steer(choice.current, pads.read('either'), roster.length);
    if (choice.current.locked) pick(choice.current.cursor);
    else setCursor(choice.current.cursor);
  });

  return (
    <SelectScreen title={title} packs={roster} cursors={[{ seat, name, cursor, locked: false }]} onPick={pick}>
      {children}
    </SelectScreen>
  );
}
