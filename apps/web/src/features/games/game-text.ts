'use client';

import { ANONYMOUS, type SeatHolder } from '@ludoteca/protocol';
import { type TranslationValues, useTranslations } from 'next-intl';
import { useMemo } from 'react';

/** The mode that the club gives to every turn game, and so names for it. */
export const DAILY = 'daily';

export interface GameText {
  /** One of a game's messages, if it has it. */
  find(game: string, key: string, values?: TranslationValues): string | undefined;
  name(game: string): string;
  /** The name of a mode, bot, board and so on. A game that gives none is shown by the id. */
  label(game: string, group: string, id: string): string;
  gameAndMode(match: { game: string; mode: string | null }): string;
  seatNames(game: string, seats: readonly Pick<SeatHolder, 'userId' | 'name' | 'bot' | 'botAccount'>[]): string[];
}

export function useGameText(): GameText {
  const t = useTranslations('games');
  const anonymous = useTranslations('common')('anonymous');
  const daily = useTranslations('overDays')('mode');
  return useMemo(() => {
    const userName = (seat: Pick<SeatHolder, 'name' | 'botAccount'>): string =>
      seat.name === ANONYMOUS ? anonymous : markBot(seat);
    const find: GameText['find'] = (game, key, values) =>
      t.has(`${game}.${key}`) && typeof t.raw(`${game}.${key}`) === 'string' ? t(`${game}.${key}`, values) : undefined;
    const label: GameText['label'] = (game, group, id) =>
      find(game, `${group}.${id}`) ??
      find(game, `${group}.${id}.name`) ??
      (group === 'modes' && id === DAILY ? daily : id);
    const name: GameText['name'] = (game) => find(game, 'name') ?? game;
    return {
      find,
      label,
      name,
      gameAndMode: ({ game, mode }) => (mode ? `${name(game)} · ${label(game, 'modes', mode)}` : name(game)),
      seatNames: (game, seats) =>
        numberRepeats(seats.map((seat) => (seat.bot ? label(game, 'bots', seat.bot) : userName(seat)))),
    };
  }, [t, anonymous, daily]);
}

/** No name may hold brackets, and the word is the same in every language of the site. */
function markBot({ name, botAccount }: Pick<SeatHolder, 'name' | 'botAccount'>): string {
  return botAccount ? `${name} (bot)` : name;
}

/** Tells apart two copies of a bot, or the seats of a shared device: "Guest 9 #2". */
function numberRepeats(names: string[]): string[] {
  return names.map((name, at) => {
    const same = (other: string): boolean => other === name;
    return names.filter(same).length > 1
      ? `${name} ${/\d$/.test(name) ? '#' : ''}${names.slice(0, at + 1).filter(same).length}`
      : name;
  });
}
