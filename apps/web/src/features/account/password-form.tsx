'use client';

import { Problem } from '@ludoteca/client';
import { type ReactElement, useState } from 'react';
import { CodeField, NameField, PasswordField } from './fields';
import { Form, type Read } from './form';

interface Props {
  action: string;
  signIn: (login: { name: string; password: string; code: string }) => Promise<void>;
}

/** A name and a password, and then a code if the account has a second factor. */
export function PasswordForm({ action, signIn }: Props): ReactElement {
  const [needsCode, setNeedsCode] = useState(false);

  async function submit(read: Read): Promise<void> {
    try {
      await signIn({ name: read('name'), password: read('password'), code: read('code') });
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'code-required')) throw error;
      setNeedsCode(true);
    }
  }
  return (
    <Form action={action} onSubmit={submit}>
      <NameField />
      <PasswordField />
      {needsCode && <CodeField autoFocus />}
    </Form>
  );
}
