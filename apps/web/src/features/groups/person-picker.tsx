'use client';

import { Button, Dialog, Field, Input, Loaded, useClient } from '@ludoteca/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { People, Person } from '../friends/people';

interface PersonPickerProps {
  label: string;
  description: string;
  /** What can be done about one who was found. */
  actions(userId: string, close: () => void): ReactNode;
}

/** A button that finds a member of the club by name. */
export function PersonPicker({ label, description, actions }: PersonPickerProps): ReactElement {
  const t = useTranslations('friends');
  const client = useClient();
  const [typed, setTyped] = useState<string | null>(null);
  const search = typed?.trim() ?? '';
  const query = useQuery({
    queryKey: ['member-search', search],
    queryFn: () => client.friends.search({ search }),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const close = (): void => setTyped(null);
  return (
    <>
      <Button variant="secondary" size="sm" icon={<UserPlus />} onClick={() => setTyped('')}>
        {label}
      </Button>
      <Dialog open={typed !== null} onOpenChange={close} title={label} description={description}>
        <div className="space-y-3">
          <Field label={t('find')}>
            <Input type="search" maxLength={64} value={typed ?? ''} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          {search !== '' && (
            <Loaded query={query}>
              {({ users }) =>
                users.length === 0 ? (
                  <p className="text-muted">{t('noMatch')}</p>
                ) : (
                  <People label={t('found')}>
                    {users.map(({ id, name }) => (
                      <Person key={id} name={name}>
                        {actions(id, close)}
                      </Person>
                    ))}
                  </People>
                )
              }
            </Loaded>
          )}
        </div>
      </Dialog>
    </>
  );
}
