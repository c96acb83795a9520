import type { LANGUAGES } from '@ludoteca/protocol';

type Language = (typeof LANGUAGES)[number];

interface ResetMail {
  from: string;
  to: string;
  language: Language;
  name: string;
  url: string;
}

const WORDING: Record<Language, (name: string) => { subject: string; before: string; after: string }> = {
  en: (name) => ({
    subject: 'Choose a new Ludoteca password',
    before: `Someone asked for a new password for the account “${name}”. To choose one, open this link within an hour:`,
    after: 'If it was not you, ignore this message. Your password stays as it is.',
  }),
  es: (name) => ({
    subject: 'Elige una nueva contraseña de Ludoteca',
    before: `Alguien ha pedido una nueva contraseña para la cuenta «${name}». Para elegirla, abre este enlace antes de una hora:`,
    after: 'Si no has sido tú, ignora este mensaje. Tu contraseña no cambia.',
  }),
  ca: (name) => ({
    subject: 'Tria una contrasenya nova de Ludoteca',
    before: `Algú ha demanat una contrasenya nova per al compte «${name}». Per triar-la, obre aquest enllaç abans d’una hora:`,
    after: 'Si no has estat tu, ignora aquest missatge. La teva contrasenya no canvia.',
  }),
};

export async function sendResetMail(smtpUrl: string, { from, to, language, name, url }: ResetMail): Promise<void> {
  // Most clubs send no email, so they need not load this at each start.
  const { createTransport } = await import('nodemailer');
  const { subject, before, after } = WORDING[language](name);
  await createTransport(smtpUrl)
    .sendMail({ from, to: { name: '', address: to }, subject, text: `${before}\n\n${url}\n\n${after}\n` })
    .catch((error: NodeJS.ErrnoException) => {
      // A server's refusal may quote the address, which must stay out of the log.
      throw new Error(
        `A reset email could not be sent (${error.code}). Check LUDOTECA_SMTP_URL and LUDOTECA_MAIL_FROM.`,
      );
    });
}
