'use client';

import { type GameInfo, type Group, MAX_ARENA_MINUTES, MAX_SWISS_ROUNDS } from '@ludoteca/protocol';
import { Checkbox, Choices, Field, Input, Segmented, Select, Switch } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../../games/game-text';
import { asOptions, atPace } from '../../games/option-schema';
import { OptionsForm } from '../../games/options-form';
import { useIsStaff } from '../organisers';
import {
  BATTLE,
  canBeRated,
  canLastDays,
  type Draft,
  type DraftProps,
  fitted,
  modeOf,
  modesFor,
  WHOLE_CLUB,
} from './draft';

type Props = DraftProps & { game: GameInfo };

const FORMATS = ['swiss', 'arena', 'knockout', 'round-robin'] as const;
const VENUES = ['live', 'days', 'board'] as const;
const LOSERS = ['out', 'thirdPlace', 'doubleElimination'] as const;
const ROW = 'grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] items-end gap-4';

interface CountProps extends DraftProps {
  name: 'rounds' | 'minutes' | 'seats' | 'scorers' | 'bestOf' | 'daysPerTurn' | 'maxPlayers';
  min?: number;
  max?: number;
  optional?: boolean;
}

function Count({ draft, set, name, min = 1, max, optional }: CountProps): ReactElement {
  const t = useTranslations('newTournament');
  return (
    <Field label={t(`counts.${name}`)}>
      <Input
        {...{ type: 'number', min, max, required: !optional, value: draft[name] }}
        placeholder={optional ? t('usual') : undefined}
        onChange={({ target }) => set({ [name]: target.value })}
      />
    </Field>
  );
}

export function AudienceFields({ groups, ...props }: DraftProps & { groups: readonly Group[] }): ReactElement | null {
  const t = useTranslations('newTournament');
  const isStaff = useIsStaff();
  const { draft, set } = props;
  const keepsToItself = ({ settings }: Group): boolean => settings?.meet === 'class';
  if (groups.length === 0) return null;
  return (
    <>
      <Field label={t('audience')}>
        <Select value={draft.audience} onChange={({ target }) => set({ audience: target.value })}>
          {isStaff && <option value={WHOLE_CLUB}>{t('wholeClub')}</option>}
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          {groups.length > 1 && <option value={BATTLE}>{t('battle')}</option>}
        </Select>
      </Field>
      {draft.audience === BATTLE && (
        <fieldset className="max-h-60 min-w-0 space-y-2 overflow-y-auto">
          <legend className="mb-2 font-bold text-sm">{t('sides')}</legend>
          {groups.map((group) => (
            <Checkbox
              key={group.id}
              label={group.name}
              hint={keepsToItself(group) && t('keepsToItself')}
              disabled={keepsToItself(group)}
              checked={draft.sides.includes(group.id)}
              onCheckedChange={(isOn) =>
                set({ sides: isOn ? [...draft.sides, group.id] : draft.sides.filter((id) => id !== group.id) })
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

export function FormatFields({ game, ...props }: Props): ReactElement {
  const t = useTranslations('newTournament');
  const shared = useTranslations('tournaments');
  const { draft, set } = props;
  const { min = 2, max = 2 } = modeOf(game, draft)?.seats ?? {};
  return (
    <>
      <Segmented
        label={t('format')}
        value={draft.format}
        onChange={(format) => set({ format })}
        options={FORMATS.map((value) => ({
          value,
          label: shared(`formats.${value}`),
          disabled: fitted(game, { ...draft, format: value }).format !== value,
        }))}
      />
      <p className="-mt-2 text-muted text-sm">{t(`suits.${draft.format}`)}</p>
      <div className={ROW}>
        {draft.format === 'swiss' && <Count {...props} name="rounds" max={MAX_SWISS_ROUNDS} />}
        {draft.format === 'arena' && <Count {...props} name="minutes" max={MAX_ARENA_MINUTES} />}
        {draft.format === 'arena' && max > Math.max(2, min) && (
          <Count {...props} name="seats" min={Math.max(2, min)} max={max} optional />
        )}
        {draft.audience === BATTLE && <Count {...props} name="scorers" max={50} />}
        {draft.format === 'knockout' && <Count {...props} name="bestOf" max={9} />}
        <Count {...props} name="maxPlayers" min={2} optional />
      </div>
      {draft.format === 'knockout' && (
        <Field label={t('losers')}>
          <Select value={draft.losers} onChange={({ target }) => set({ losers: target.value as Draft['losers'] })}>
            <Choices values={LOSERS} label={(value) => t(`loserChoices.${value}`)} />
          </Select>
        </Field>
      )}
      {draft.format === 'round-robin' && (
        <Switch
          label={t('doubleRound')}
          checked={draft.doubleRound}
          onCheckedChange={(doubleRound) => set({ doubleRound })}
        />
      )}
    </>
  );
}

export function PlayFields({ game, ...props }: Props): ReactElement {
  const t = useTranslations('newTournament');
  const shared = useTranslations('tournaments');
  const text = useGameText();
  const { draft, set } = props;
  const mode = modeOf(game, draft);
  return (
    <>
      <Segmented
        label={t('venue')}
        value={draft.venue}
        onChange={(venue) => set({ venue })}
        options={VENUES.map((value) => ({
          value,
          label: t(`venues.${value}`),
          disabled: value === 'days' && !canLastDays(game, draft),
        }))}
      />
      <p className="-mt-2 text-muted text-sm">{t(`venueHints.${draft.venue}`)}</p>
      <div className={ROW}>
        <Field label={t('mode')}>
          <Select value={mode?.id} onChange={({ target }) => set({ mode: target.value })}>
            {modesFor(game, draft).map(({ id }) => (
              <option key={id} value={id}>
                {text.label(game.id, 'modes', id)}
              </option>
            ))}
          </Select>
        </Field>
        {draft.venue === 'days' && <Count {...props} name="daysPerTurn" max={14} />}
      </div>
      <Switch
        label={t('ownOptions')}
        hint={t('ownOptionsHint')}
        checked={draft.options !== null}
        onCheckedChange={(isOn) => set({ options: isOn ? asOptions(mode?.options) : null })}
      />
      {draft.options && (
        <OptionsForm
          game={game.id}
          schema={atPace(game.options, draft.venue === 'days' ? Number(draft.daysPerTurn) : undefined)}
          value={draft.options}
          onChange={(options) => set({ options })}
        />
      )}
      {canBeRated(mode, draft) && (
        <Switch label={shared('rated')} checked={draft.rated} onCheckedChange={(rated) => set({ rated })} />
      )}
    </>
  );
}

export function StartFields({ draft, set }: DraftProps): ReactElement {
  const t = useTranslations('newTournament');
  return (
    <>
      <Field label={t('startsAt')} hint={t('startsAtHint')}>
        <Input
          type="datetime-local"
          value={draft.startsAt}
          onChange={({ target }) => set({ startsAt: target.value })}
        />
      </Field>
      {draft.startsAt !== '' && (
        <Switch
          label={t('weekly')}
          hint={t('weeklyHint')}
          checked={draft.weekly}
          onCheckedChange={(weekly) => set({ weekly })}
        />
      )}
    </>
  );
}
