import { Card } from '@ludoteca/ui';
import { Check } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import type { Model } from '../../rules/craft';
import { COLOURS, PARTS, type Paint } from '../../rules/loadout';
import { PAINTS } from '../art/colours';
import { Tank } from '../art/tank';
import { useText } from '../text';

export function PaintShop({
  model,
  paint,
  onPaint,
}: {
  model: Model;
  paint: Paint;
  onPaint(paint: Partial<Paint>): void;
}): ReactElement {
  const t = useText();
  const group = useId();
  return (
    <Card flush>
      <Tank model={model} paint={paint} />
      <div className="space-y-3 p-4">
        {PARTS.map((part) => (
          <fieldset key={part}>
            <legend className="mb-1 font-bold">
              {t(`parts.${part}`)} <span className="font-medium text-muted">{t(`colours.${paint[part]}`)}</span>
            </legend>
            <div className="grid grid-cols-6 gap-1.5 sm:grid-cols-12">
              {COLOURS.map((colour) => (
                <label
                  key={colour}
                  title={t(`colours.${colour}`)}
                  style={{ background: PAINTS[colour] }}
                  className="relative grid h-9 place-items-center rounded-lg border border-black/25 outline-primary outline-offset-2 has-focus-visible:outline-2"
                >
                  <input
                    type="radio"
                    name={group + part}
                    aria-label={t(`colours.${colour}`)}
                    checked={paint[part] === colour}
                    onChange={() => onPaint({ [part]: colour })}
                    className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
                  />
                  {paint[part] === colour && (
                    <Check className="size-5 rounded-full bg-white p-0.5 text-black" strokeWidth={4} />
                  )}
                </label>
              ))}
            </div>
          </fieldset>
        ))}
      </div>
    </Card>
  );
}
