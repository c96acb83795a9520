import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { MODELS, type Model, STOCK, specsOf } from '../../rules/craft';
import { FACTORY_PAINT, type Garage, paintOf } from '../../rules/loadout';
import { SubmarineFigure } from '../art/figures';
import { useText } from '../text';

const TRADES = ['speed', 'acceleration', 'hull'] as const;

export function ModelPicker({ garage, onPick }: { garage: Garage | null; onPick(model: Model): void }): ReactElement {
  const t = useText();
  const standing = (model: Model, trade: (typeof TRADES)[number]) =>
    MODELS.filter((other) => specsOf(other, STOCK)[trade] <= specsOf(model, STOCK)[trade]).length;
  return (
    <div className="grid gap-3 md:grid-cols-3">
      {MODELS.map((model) => (
        <button
          key={model}
          type="button"
          aria-pressed={garage?.model === model}
          onClick={() => onPick(model)}
          className="group flex items-center gap-3 rounded-card border-2 bg-surface p-3 text-left shadow-card transition hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent-soft"
        >
          <SubmarineFigure
            model={model}
            paint={garage ? paintOf(garage, model) : FACTORY_PAINT[model]}
            className="w-2/5 max-w-36 shrink-0 transition group-hover:-rotate-6"
          />
          <span className="min-w-0 flex-1">
            <span className="flex items-center justify-between font-display font-semibold text-xl">
              {t(`models.${model}.name`)}
              {garage?.model === model && <Check className="size-5 text-accent-ink" />}
            </span>
            <span className="mb-1 block text-muted text-sm leading-tight">{t(`models.${model}.about`)}</span>
            {TRADES.map((trade) => (
              <span key={trade} className="flex items-center justify-between gap-2 font-bold text-xs">
                {t(`specs.${trade}`)}
                <Pips owned={standing(model, trade)} of={MODELS.length} />
              </span>
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}

/** A level as a row of marks: solid for what is owned, and outlined for what is in the basket. */
export function Pips({ owned, wanted = owned, of }: { owned: number; wanted?: number; of: number }): ReactElement {
  const t = useText();
  const look = (pip: number) =>
    pip < owned ? 'bg-accent-ink' : pip < wanted ? 'border-2 border-accent-ink bg-lamp' : 'bg-line';
  return (
    <span role="img" aria-label={t('workshop.level', { level: wanted, of })} className="flex gap-1">
      {[...Array(of).keys()].map((pip) => (
        <span key={pip} className={`h-2.5 w-4 rounded-full ${look(pip)}`} />
      ))}
    </span>
  );
}
