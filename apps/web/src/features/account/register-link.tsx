'use client';

import { ButtonLink, useCanRegister } from '@ludoteca/ui';
import { usePathname } from 'next/navigation';
import type { ComponentProps, ReactElement } from 'react';

/** Leads to registering and back here, if the club takes new members. */
export function RegisterLink(props: Omit<ComponentProps<typeof ButtonLink>, 'href'>): ReactElement | null {
  const path = usePathname();
  return useCanRegister() ? <ButtonLink href={`/register?next=${encodeURIComponent(path)}`} {...props} /> : null;
}
