import type { ReactElement } from 'react';
import { useText } from '../text';

const BOTS = ['closer', 'sprinter', 'steady', 'mystery', 'expert'];

export function About(): ReactElement {
  const t = useText();
  return (
    <>
      <p>{t('about.origin')}</p>
      <h2>{t('about.botsTitle')}</h2>
      <p>{t('about.fair')}</p>
      <ul>
        {BOTS.map((bot) => (
          <li key={bot}>
            <b>{t(`bots.${bot}`)}.</b> {t(`about.bots.${bot}`)}
          </li>
        ))}
      </ul>
      <h2>{t('about.titlesTitle')}</h2>
      <p>{t('about.titles')}</p>
      <h2>{t('about.creditsTitle')}</h2>
      <p>{t('about.credits')}</p>
    </>
  );
}
