import { Notice } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { startingFault } from '../../rules/fen';
import { Diagram } from './diagram';

/** The position that a FEN option gives, or what is wrong with it. */
export function OptionsPreview({ options }: { options: unknown }): ReactElement | null {
  const t = useTranslations('games.chess');
  const fen = (options as { fen?: unknown } | null | undefined)?.fen;
  if (typeof fen !== 'string') return null;
  const fault = startingFault(fen);
  if (fault) return <Notice tone="warning">{t(`fen.${fault}`)}</Notice>;
  return (
    <div className="mx-auto w-full max-w-56">
      <Diagram fen={fen.trim()} label={t('options.fen.label')} />
    </div>
  );
}
