import type { JobData } from '@ludoteca/protocol';
import type { Language } from '../notices/contacts';

interface Wording extends Record<JobData<'tournament.reached'>['stage'], (name: string) => string> {
  beat(winner: string, losers: string): string;
  drew(players: string): string;
  winners(names: string): string;
  ping: string;
}

export const WEBHOOK_WORDING: Record<Language, Wording> = {
  en: {
    beat: (winner, losers) => `${winner} beat ${losers}`,
    drew: (players) => `${players} drew`,
    announced: (name) => `New tournament: “${name}”`,
    starting: (name) => `“${name}” is about to start`,
    finished: (name) => `“${name}” has finished`,
    cancelled: (name) => `“${name}” has been cancelled`,
    winners: (names) => `First place: ${names}`,
    ping: 'This is a test from Ludoteca.',
  },
  es: {
    beat: (winner, losers) => `${winner} ha ganado a ${losers}`,
    drew: (players) => `${players} han empatado`,
    announced: (name) => `Nuevo torneo: «${name}»`,
    starting: (name) => `«${name}» está a punto de empezar`,
    finished: (name) => `«${name}» ha terminado`,
    cancelled: (name) => `«${name}» se ha cancelado`,
    winners: (names) => `Primer puesto: ${names}`,
    ping: 'Esto es una prueba de Ludoteca.',
  },
  ca: {
    beat: (winner, losers) => `${winner} ha guanyat ${losers}`,
    drew: (players) => `${players} han empatat`,
    announced: (name) => `Nou torneig: «${name}»`,
    starting: (name) => `«${name}» és a punt de començar`,
    finished: (name) => `«${name}» s’ha acabat`,
    cancelled: (name) => `«${name}» s’ha cancel·lat`,
    winners: (names) => `Primer lloc: ${names}`,
    ping: 'Això és una prova de Ludoteca.',
  },
};
