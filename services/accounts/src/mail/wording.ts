import type { Language } from '../notices/contacts';

/** An email that is there for one link, which stands between its two paragraphs. */
export interface LinkWording {
  subject: string;
  before: string;
  after: string;
}

interface Wording {
  reset(name: string, club: string): LinkWording;
  confirmation(name: string, club: string): LinkWording;
  digestSubject(first: string, more: number): string;
  greeting(name: string, club: string): string;
  choose: string;
  unsubscribe: string;
}

export const MAIL_WORDING: Record<Language, Wording> = {
  en: {
    reset: (name, club) => ({
      subject: `Choose a new password for ${club}`,
      before: `Someone asked for a new password for the account “${name}”. To choose one, open this link within an hour:`,
      after: 'If it was not you, ignore this message. Your password stays as it is.',
    }),
    confirmation: (name, club) => ({
      subject: `Confirm your address for ${club}`,
      before: `To get the notices of the account “${name}” at this address, open this link within a day:`,
      after: 'If you did not ask for this, ignore this message, and no notices will come.',
    }),
    digestSubject: (first, more) => `${first}, and ${more} more`,
    greeting: (name, club) => `News for ${name} at ${club}:`,
    choose: 'Choose what you get:',
    unsubscribe: 'Stop these emails:',
  },
  es: {
    reset: (name, club) => ({
      subject: `Elige una nueva contraseña de ${club}`,
      before: `Alguien ha pedido una nueva contraseña para la cuenta «${name}». Para elegirla, abre este enlace antes de una hora:`,
      after: 'Si no has sido tú, ignora este mensaje. Tu contraseña no cambia.',
    }),
    confirmation: (name, club) => ({
      subject: `Confirma tu correo para ${club}`,
      before: `Para recibir en esta dirección los avisos de la cuenta «${name}», abre este enlace antes de un día:`,
      after: 'Si no lo has pedido, ignora este mensaje y no te llegará ningún aviso.',
    }),
    digestSubject: (first, more) => `${first}, y ${more} más`,
    greeting: (name, club) => `Novedades para ${name} en ${club}:`,
    choose: 'Elige qué recibes:',
    unsubscribe: 'Deja de recibir estos correos:',
  },
  ca: {
    reset: (name, club) => ({
      subject: `Tria una contrasenya nova de ${club}`,
      before: `Algú ha demanat una contrasenya nova per al compte «${name}». Per triar-la, obre aquest enllaç abans d’una hora:`,
      after: 'Si no has estat tu, ignora aquest missatge. La teva contrasenya no canvia.',
    }),
    confirmation: (name, club) => ({
      subject: `Confirma el teu correu per a ${club}`,
      before: `Per rebre en aquesta adreça els avisos del compte «${name}», obre aquest enllaç abans d’un dia:`,
      after: 'Si no ho has demanat, ignora aquest missatge i no t’arribarà cap avís.',
    }),
    digestSubject: (first, more) => `${first}, i ${more} més`,
    greeting: (name, club) => `Novetats per a ${name} a ${club}:`,
    choose: 'Tria què reps:',
    unsubscribe: 'Deixa de rebre aquests correus:',
  },
};
