'use client';

import { type ManagedUser, USER_FILTERS, type UserFilter } from '@ludoteca/protocol';
import {
  Avatar,
  Choices,
  type Column,
  Empty,
  Field,
  Loaded,
  Page,
  Pager,
  RelativeTime,
  Select,
  Table,
  useClient,
  useCursorPages,
  useMe,
} from '@ludoteca/ui';
import { SearchX } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { TypedNames } from '../roster/typed-names';
import { BulkActions } from './bulk-actions';
import { CsvLink, SearchBox } from './list-tools';
import { UserBadges } from './user-badges';

const filterNamed = (name: string | null): UserFilter => USER_FILTERS.find((filter) => filter === name) ?? 'all';

export function UsersPage(): ReactElement {
  const t = useTranslations('adminUsers');
  const format = useFormatter();
  const client = useClient();
  const isAdmin = useMe()?.role === 'admin';
  const address = useSearchParams();
  const [search, setSearch] = useState(address.get('search') ?? '');
  const [filter, setFilter] = useState(filterNamed(address.get('filter')));
  const [chosen, setChosen] = useState<ManagedUser[]>([]);
  const { query, paging } = useCursorPages(['admin', 'users', search, filter], (cursor) =>
    client.adminUsers.list({ search, filter, cursor, limit: 25 }),
  );

  /** Leaves the search in the history, so that Back from a user's page returns to it. */
  const remember = (): void => history.replaceState(null, '', `?${new URLSearchParams({ search, filter })}`);
  const name = ({ id, name, bot, pupil }: ManagedUser): ReactElement => (
    <Link
      href={`/admin/users/${id}`}
      prefetch={false}
      onClick={remember}
      className="finger:-my-2 flex items-center gap-2 finger:py-2 font-bold hover:underline"
    >
      <Avatar name={name} bot={bot} size="sm" />
      <span className="wrap-anywhere">
        <bdi>{name}</bdi>
        {pupil && <bdi className="block font-normal text-muted text-sm">{pupil.realName}</bdi>}
      </span>
    </Link>
  );
  const isChosen = ({ id }: ManagedUser): boolean => chosen.some((user) => user.id === id);
  const box = (users: ManagedUser[], label: string): ReactElement => (
    <input
      type="checkbox"
      aria-label={label}
      className="block size-6 accent-primary"
      checked={users.length > 0 && users.every(isChosen)}
      onChange={({ target }) => {
        const others = chosen.filter(({ id }) => !users.some((user) => user.id === id));
        setChosen(target.checked ? [...others, ...users] : others);
      }}
    />
  );
  const columns: Column<ManagedUser>[] = [
    { header: box(query.data?.users ?? [], t('bulk.all')), cell: (user) => box([user], t('bulk.one')) },
    { header: t('name'), cell: name },
    { header: t('status'), cell: (user) => <UserBadges user={user} /> },
    { header: t('joined'), cell: ({ createdAt }) => <RelativeTime date={createdAt} />, secondary: true },
    { header: t('lastSeen'), cell: ({ lastSeenAt }) => <RelativeTime date={lastSeenAt} />, secondary: true },
    { header: t('points'), cell: ({ points }) => format.number(points.spendable), align: 'right', secondary: true },
  ];
  const empty = <Empty icon={<SearchX />} title={t('nobody')} />;
  const actions = (
    <>
      {isAdmin && (
        <TypedNames
          as="members"
          create={(rows) => client.adminUsers.import({ rows, as: 'members' })}
          refresh={['admin', 'users']}
        />
      )}
      <CsvLink endpoint="GET /admin/users.csv" query={{ search, filter }} />
    </>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <div className="flex flex-wrap gap-3">
        <SearchBox placeholder={t('searchHint')} initial={search} onSearch={setSearch} />
        <Field label={t('show')} className="basis-48 max-sm:grow">
          <Select value={filter} onChange={(event) => setFilter(filterNamed(event.target.value))}>
            <Choices values={USER_FILTERS} label={(value) => t(`filters.${value}`)} />
          </Select>
        </Field>
      </div>
      <Loaded query={query}>
        {({ users }) => (
          <Table label={t('title')} rows={users} rowKey={({ id }) => id} columns={columns} empty={empty} />
        )}
      </Loaded>
      <Pager {...paging} />
      {chosen.length > 0 && <BulkActions users={chosen} onChange={setChosen} />}
    </Page>
  );
}
