import type { Catalog } from '@ludoteca/catalog';
import type { Notice, NoticeType } from '@ludoteca/protocol';
import type { Language } from './contacts';

interface Facts {
  name: string | undefined;
  title: string | undefined;
  result: NonNullable<Notice['result']>;
}

type Wording = Record<NoticeType, (facts: Facts) => string> & {
  due(time: string): string;
  starts(time: string): string;
};

const suffix = (word: string, name?: string): string => (name ? ` ${word} ${name}` : '');

const WORDING: Record<Language, Wording> = {
  en: {
    'your-turn': ({ name }) => `Your turn${suffix('against', name)}`,
    'time-low': ({ name }) => `Your time is running out${suffix('against', name)}`,
    'pause-ending': ({ name = 'A player' }) => `${name} wants to end the pause`,
    result: ({ name, result }) =>
      ({ won: 'You won', lost: 'You lost', drawn: 'You drew', abandoned: 'You forfeited', aborted: 'No result' })[
        result
      ] + suffix('against', name),
    challenge: ({ name }) => `${name} challenges you`,
    'challenge-accepted': ({ name }) => `${name} accepted your challenge`,
    'challenge-declined': ({ name }) => `${name} declined your challenge`,
    'challenge-lapsed': ({ name }) => `${name} did not answer your challenge`,
    'table-lapsed': ({ title }) => `The table “${title}” closed before it filled`,
    'ticket-lapsed': () => 'No opponent was found for your match over days',
    rematch: ({ name }) => `${name} offered a rematch`,
    'friend-request': ({ name }) => `${name} wants to be friends`,
    'friend-accepted': ({ name }) => `You and ${name} are now friends`,
    'team-invitation': ({ name, title }) => `${name} invites you to the team “${title}”`,
    'team-request': ({ name, title }) => `${name} asks to join “${title}”`,
    'tournament-starting': ({ title }) => `“${title}” is about to start`,
    homework: ({ title }) => `Homework: ${title}`,
    announcement: ({ title }) => `Announcement: ${title}`,
    due: (time) => `Deadline: ${time}`,
    starts: (time) => `Starts: ${time}`,
  },
  es: {
    'your-turn': ({ name }) => `Te toca${suffix('contra', name)}`,
    'time-low': ({ name }) => `Se te acaba el tiempo${suffix('contra', name)}`,
    'pause-ending': ({ name = 'Alguien' }) => `${name} quiere terminar la pausa`,
    result: ({ name, result }) =>
      ({
        won: 'Has ganado',
        lost: 'Has perdido',
        drawn: 'Has empatado',
        abandoned: 'Has perdido por abandono',
        aborted: 'Sin resultado',
      })[result] + suffix('contra', name),
    challenge: ({ name }) => `${name} te reta`,
    'challenge-accepted': ({ name }) => `${name} ha aceptado tu reto`,
    'challenge-declined': ({ name }) => `${name} ha rechazado tu reto`,
    'challenge-lapsed': ({ name }) => `${name} no ha respondido a tu reto`,
    'table-lapsed': ({ title }) => `La mesa «${title}» se ha cerrado sin llenarse`,
    'ticket-lapsed': () => 'No se ha encontrado rival para tu partida por días',
    rematch: ({ name }) => `${name} te ha ofrecido la revancha`,
    'friend-request': ({ name }) => `${name} te pide amistad`,
    'friend-accepted': ({ name }) => `${name} ha aceptado tu amistad`,
    'team-invitation': ({ name, title }) => `${name} te invita al equipo «${title}»`,
    'team-request': ({ name, title }) => `${name} pide entrar en «${title}»`,
    'tournament-starting': ({ title }) => `«${title}» está a punto de empezar`,
    homework: ({ title }) => `Deberes: ${title}`,
    announcement: ({ title }) => `Anuncio: ${title}`,
    due: (time) => `Plazo: ${time}`,
    starts: (time) => `Empieza: ${time}`,
  },
  ca: {
    'your-turn': ({ name }) => `Et toca${suffix('contra', name)}`,
    'time-low': ({ name }) => `Se t’acaba el temps${suffix('contra', name)}`,
    'pause-ending': ({ name = 'Algú' }) => `${name} vol acabar la pausa`,
    result: ({ name, result }) =>
      ({
        won: 'Has guanyat',
        lost: 'Has perdut',
        drawn: 'Has empatat',
        abandoned: 'Has perdut per abandonament',
        aborted: 'Sense resultat',
      })[result] + suffix('contra', name),
    challenge: ({ name }) => `${name} et repta`,
    'challenge-accepted': ({ name }) => `${name} ha acceptat el teu repte`,
    'challenge-declined': ({ name }) => `${name} ha rebutjat el teu repte`,
    'challenge-lapsed': ({ name }) => `${name} no ha respost al teu repte`,
    'table-lapsed': ({ title }) => `La taula «${title}» s’ha tancat sense omplir-se`,
    'ticket-lapsed': () => 'No s’ha trobat rival per a la teva partida per dies',
    rematch: ({ name }) => `${name} t’ha ofert la revenja`,
    'friend-request': ({ name }) => `${name} et demana amistat`,
    'friend-accepted': ({ name }) => `${name} ha acceptat la teva amistat`,
    'team-invitation': ({ name, title }) => `${name} et convida a l’equip «${title}»`,
    'team-request': ({ name, title }) => `${name} demana d’entrar a «${title}»`,
    'tournament-starting': ({ title }) => `«${title}» és a punt de començar`,
    homework: ({ title }) => `Deures: ${title}`,
    announcement: ({ title }) => `Anunci: ${title}`,
    due: (time) => `Termini: ${time}`,
    starts: (time) => `Comença: ${time}`,
  },
};

export function formatTime(time: string, language: Language, timeZone: string): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  const hour = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23', timeZoneName: 'short' } as const;
  return new Date(time).toLocaleString(language, { ...day, ...hour, timeZone });
}

/** A notice for a push or an email: what happened, and a line with its game and its deadline. */
export function putInWords(
  catalog: Catalog,
  { type, other, title, result = 'aborted', game, dueAt }: Notice,
  language: Language,
  timeZone: string,
): { headline: string; detail: string } {
  const wording = WORDING[language];
  const when = type === 'tournament-starting' ? wording.starts : wording.due;
  const details = [
    game && catalog.nameOf(game, language),
    dueAt && type !== 'announcement' && when(formatTime(dueAt, language, timeZone)),
  ];
  return { headline: wording[type]({ name: other?.name, title, result }), detail: details.filter(Boolean).join(' · ') };
}
