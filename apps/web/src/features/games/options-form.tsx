'use client';

import { Field, Input, Select, Switch } from '@ludoteca/ui';
import { type ReactElement, useState } from 'react';
import { useGameText } from './game-text';
import {
  asOptions,
  choicesOf,
  type OptionSchema,
  type Options,
  relevantProperties,
  startingValue,
  withoutNull,
} from './option-schema';

interface OptionsFormProps {
  game: string;
  /** `GameInfo.options`. */
  schema: OptionSchema;
  /** What is left out shows its default, so `{}` will do to start with. */
  value: unknown;
  onChange: (options: Options) => void;
  disabled?: boolean;
}

/** The form for any game's options. Put it in a `<form>`, and the browser checks each number's range. */
export function OptionsForm({ disabled, ...props }: OptionsFormProps): ReactElement {
  return (
    <fieldset disabled={disabled} className="min-w-0 empty:hidden">
      <Group {...props} path="options" />
    </fieldset>
  );
}

interface OptionProps<Value = unknown> {
  game: string;
  /** Where its texts are in the game's messages. */
  path: string;
  schema: OptionSchema;
  value: unknown;
  onChange: (value: Value) => void;
}

function Group({ game, path, schema, value, onChange }: OptionProps<Options>): ReactElement | null {
  const options = asOptions(value);
  const properties = relevantProperties(schema, options);
  if (properties.length === 0) return null;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-4">
      {properties.map(([key, property]) => (
        <Option
          key={key}
          game={game}
          path={`${path}.${key}`}
          schema={property}
          value={options[key] === undefined ? property.default : options[key]}
          onChange={(changed) => onChange({ ...options, [key]: changed })}
        />
      ))}
    </div>
  );
}

function Option(props: OptionProps): ReactElement | null {
  const { game, path, schema, value, onChange } = props;
  const text = useGameText();
  const label = text.find(game, `${path}.label`) ?? text.find(game, path) ?? path.split('.').at(-1);
  const caption = { label, hint: text.find(game, `${path}.hint`) };
  const whenOn = withoutNull(schema);
  const choices = choicesOf(schema);

  if (whenOn) {
    const on = value !== null && value !== undefined;
    return (
      <div className="col-span-full space-y-3">
        <Switch
          {...caption}
          checked={on}
          onCheckedChange={(next) => onChange(next ? (startingValue(whenOn) ?? '') : null)}
        />
        {on &&
          (whenOn.type === 'object' ? <Group {...props} schema={whenOn} /> : <Option {...props} schema={whenOn} />)}
      </div>
    );
  }
  if (choices) {
    return (
      <Field {...caption}>
        <Select
          value={Math.max(0, choices.indexOf(value))}
          onChange={(event) => onChange(choices[Number(event.target.value)])}
        >
          {choices.map((choice, at) => (
            <option key={String(choice)} value={at}>
              {text.label(game, `${path}.values`, String(choice))}
            </option>
          ))}
        </Select>
      </Field>
    );
  }
  switch (schema.type) {
    case 'boolean':
      return <Switch {...caption} className="col-span-full" checked={value === true} onCheckedChange={onChange} />;
    case 'integer':
    case 'number':
      return (
        <Field {...caption}>
          <NumberInput {...props} />
        </Field>
      );
    case 'string':
      return (
        <Field {...caption} className="col-span-full">
          <Input
            maxLength={schema.maxLength}
            value={String(value ?? '')}
            onChange={(event) => onChange(event.target.value || undefined)}
          />
        </Field>
      );
    case 'object':
      return (
        <fieldset className="col-span-full min-w-0">
          <legend className="mb-2 font-bold">{label}</legend>
          <Group {...props} />
        </fieldset>
      );
    default:
      return null;
  }
}

/** Keeps half-typed text to itself, and passes on only numbers that the schema allows. */
function NumberInput({ schema, value, onChange }: OptionProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      type="number"
      required={schema.default !== undefined}
      min={schema.minimum}
      max={schema.maximum}
      step={schema.multipleOf ?? (schema.type === 'integer' ? 1 : 'any')}
      value={typed ?? String(value ?? '')}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.value === '' ? undefined : target.valueAsNumber);
      }}
      onBlur={({ target }) => target.validity.valid && setTyped(undefined)}
    />
  );
}
