'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { Button, Choices, Field, Segmented, Select } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { Bot, ChevronRight, Play, Smartphone } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from './game-text';
import { asOptions, type Options, shownProperties, startingValue } from './option-schema';
import { OptionsForm } from './options-form';
import { range, type SeatRequest, seatAmong } from './seating';
import { useStartMatch } from './start-match';

type Company = 'bots' | 'device';

/** Starts an unrated match at once: against bots, or among people who pass one device round. */
export function PracticeForm({ game, ui }: { game: GameInfo; ui: GameUi }): ReactElement {
  const t = useTranslations('gamePage');
  const text = useGameText();
  const start = useStartMatch(game.id);
  const [company, setCompany] = useState<Company>('bots');
  const [size, setSize] = useState(Math.min(Math.max(game.seats.min, 2), game.seats.max));
  const [chosenBots, setChosenBots] = useState<Record<number, string>>({});
  const [seat, setSeat] = useState<number | 'lot'>('lot');
  const [options, setOptions] = useState<Options>({});
  const bots = range(1, size - 1).map((place) => chosenBots[place] ?? game.defaultBot);
  const sizes = range(game.seats.min, game.seats.max);

  function seats(): SeatRequest[] {
    return company === 'bots' ? seatAmong(bots, seat) : range(1, size).map(() => ({ type: 'me' }));
  }

  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        start.mutate({ seats: seats(), options });
      }}
    >
      {game.kind === 'turn' && (
        <Segmented
          label={t('company')}
          value={company}
          onChange={setCompany}
          options={[
            {
              value: 'bots',
              label: (
                <>
                  <Bot />
                  {t('againstBots')}
                </>
              ),
            },
            {
              value: 'device',
              label: (
                <>
                  <Smartphone />
                  {t('oneDevice')}
                </>
              ),
            },
          ]}
        />
      )}
      {company === 'device' && <p className="text-muted">{t('oneDeviceHint')}</p>}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-4 empty:hidden">
        {sizes.length > 1 && (
          <Field label={t('players')}>
            <Select value={size} onChange={(event) => setSize(Number(event.target.value))}>
              {sizes.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </Select>
          </Field>
        )}
        {company === 'bots' &&
          range(1, size - 1).map((place) => (
            <Field key={place} label={size === 2 ? t('opponent') : t('numberedOpponent', { place })}>
              <Select
                value={bots[place - 1]}
                onChange={(event) => setChosenBots({ ...chosenBots, [place]: event.target.value })}
              >
                {game.bots.map(({ id }) => (
                  <option key={id} value={id}>
                    {text.label(game.id, 'bots', id)}
                  </option>
                ))}
              </Select>
            </Field>
          ))}
        {company === 'bots' && size > 1 && (
          <Field label={t('yourSeat')}>
            <Select
              value={seat}
              onChange={({ target }) => setSeat(target.value === 'lot' ? 'lot' : Number(target.value))}
            >
              <option value="lot">{t('byLot')}</option>
              <Choices
                values={range(0, size - 1)}
                label={(at) => text.find(game.id, `seats.${at}`) ?? t('numberedSeat', { place: at + 1 })}
              />
            </Select>
          </Field>
        )}
      </div>
      {shownProperties(game.options).length > 0 && (
        <details
          className="group rounded-xl border"
          onInvalid={(event) => event.currentTarget.setAttribute('open', '')}
        >
          <summary className="flex min-h-11 items-center gap-1.5 rounded-xl px-3 font-bold">
            <ChevronRight className="size-4 transition group-open:rotate-90" />
            {t('options')}
          </summary>
          <div className="space-y-4 p-3 pt-1">
            <OptionsForm game={game.id} schema={game.options} value={options} onChange={setOptions} />
            {ui.OptionsPreview && (
              <ui.OptionsPreview options={{ ...asOptions(startingValue(game.options)), ...options }} />
            )}
          </div>
        </details>
      )}
      <Button type="submit" variant="accent" size="lg" icon={<Play />} loading={start.isPending || start.isSuccess}>
        {t('start')}
      </Button>
    </form>
  );
}
