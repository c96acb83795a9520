import { Button } from '@ludoteca/ui';
import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { Prediction } from '../../rules/score';
import { OstrichArt } from '../board/ostrich-art';

/** `captions` replace the places' names, as the points do at the end. */
export function PredictionRow({
  prediction,
  captions,
}: {
  prediction: Prediction;
  captions?: readonly string[];
}): ReactElement {
  const t = useTranslations('games.ostrich');
  const places = [t('prediction.first'), t('prediction.second'), t('prediction.third'), t('prediction.straggler')];
  return (
    <ol className="m-0! grid list-none! grid-cols-4 gap-1 p-0!">
      {[...prediction.podium, prediction.straggler].map((ostrich, place) => (
        <li
          key={ostrich}
          className="m-0! flex flex-col items-center rounded-xl bg-[#f3dba4] pt-1.5 in-match:pt-0.5 font-bold text-[#3b2414] text-xs in-match:tracking-tighter"
        >
          <OstrichArt ostrich={ostrich} scared={place === prediction.podium.length} className="h-12 in-match:h-8" />
          <span className="sr-only">{t('prediction.ostrich', { ostrich })}</span>
          {captions?.[place] ?? places[place]}
        </li>
      ))}
    </ol>
  );
}

interface PredictionCardProps {
  prediction: Prediction;
  title: string;
  /** Given on a shared device, where it shows only while its owner holds the button. */
  owner: string | null;
}

export function PredictionCard({ prediction, title, owner }: PredictionCardProps): ReactElement {
  const t = useTranslations('games.ostrich');
  const [isHeld, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  return (
    <section
      aria-label={t('prediction.label')}
      className="grid items-center gap-1 rounded-2xl border bg-surface p-1 max-lg:grid-cols-[minmax(0,1fr)_14.5rem] lg:gap-2 lg:p-2"
    >
      {owner === null ? (
        <h2 className="wrap-anywhere line-clamp-3 px-1 text-xs max-lg:text-center lg:text-base">{title}</h2>
      ) : (
        <Button
          size="sm"
          variant="secondary"
          icon={<Eye />}
          className="touch-none select-none max-lg:px-1 max-lg:text-xs max-lg:[&>svg]:hidden"
          onPointerDown={() => setHeld(true)}
          onKeyDown={({ key }) => setHeld(key === ' ' || key === 'Enter')}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onKeyUp={release}
          onBlur={release}
          onContextMenu={(event) => event.preventDefault()}
        >
          <span className="wrap-anywhere line-clamp-3">{t('prediction.hold', { name: owner })}</span>
        </Button>
      )}
      {owner === null || isHeld ? (
        <PredictionRow prediction={prediction} />
      ) : (
        <div className="h-12.5 lg:h-17.5 rounded-xl bg-sunken" />
      )}
    </section>
  );
}
