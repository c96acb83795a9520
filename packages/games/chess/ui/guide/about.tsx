import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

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
    </>
  );
}
