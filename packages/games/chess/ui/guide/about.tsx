import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import licence from 'stockfish/Copying.txt?url';

const ENGINE_SOURCE = 'https://github.com/nmrugg/stockfish.js/tree/v19.0.0';

const linkTo = (href: string) => (words: ReactNode) => (
  <a href={href} target="_blank" rel="noreferrer" className="link">
    {words}
  </a>
);

export function About(): ReactElement {
  const t = useTranslations('games.chess.about');
  return (
    <>
      {['history', 'bots', 'credits'].map((id) => (
        <section key={id} className="space-y-2">
          <h2>{t(`${id}.title`)}</h2>
          <p>{t(`${id}.text`)}</p>
        </section>
      ))}
      <p>{t.rich('engine', { licence: linkTo(licence), source: linkTo(ENGINE_SOURCE) })}</p>
    </>
  );
}
