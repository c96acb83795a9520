'use client';

import { IconButton, useClub } from '@ludoteca/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { TextField, type TextFieldProps } from './form';

type Overrides = Partial<TextFieldProps>;

const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function NameField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  return <TextField name="name" label={t('name')} autoComplete="username" maxLength={256} {...AS_TYPED} {...props} />;
}

export function NewNameField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  const max = useClub().data?.limits.nameMaxLength;
  return <NameField hint={max ? t('nameHint', { max }) : '\u00a0'} {...props} />;
}

export function PasswordField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      label={t('reveal')}
      aria-pressed={shown}
      icon={shown ? <EyeOff /> : <Eye />}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      name="password"
      label={t('password')}
      type={shown ? 'text' : 'password'}
      autoComplete="current-password"
      after={toggle}
      {...AS_TYPED}
      {...props}
    />
  );
}

export function NewPasswordField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  const min = useClub().data?.limits.passwordMinLength;
  return (
    <PasswordField
      name="newPassword"
      autoComplete="new-password"
      hint={min ? t('passwordHint', { min }) : '\u00a0'}
      {...props}
    />
  );
}

export function EmailField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  return (
    <TextField
      name="email"
      label={t('email')}
      hint={t('emailHint')}
      inputMode="email"
      autoComplete="email"
      required={false}
      {...AS_TYPED}
      {...props}
    />
  );
}

export function CodeField(props: Overrides): ReactElement {
  const t = useTranslations('account.fields');
  return (
    <TextField
      name="code"
      label={t('code')}
      hint={t('codeHint')}
      inputMode="numeric"
      autoComplete="one-time-code"
      maxLength={8}
      {...props}
    />
  );
}
