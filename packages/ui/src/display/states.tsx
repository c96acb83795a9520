'use client';

import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { CircleAlert, Dices, RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useErrorText } from '../club/error-text';
import { Button } from '../controls/button';

export function Loading({ label, className }: { label?: string; className?: string }): ReactElement {
  const t = useTranslations('common');
  return (
    <div role="status" className={clsx('flex flex-col items-center justify-center gap-3 py-12 text-muted', className)}>
      <span className="flex gap-1.5">
        <span className="size-3 animate-hop rounded-full bg-[#c9622f]" />
        <span className="size-3 animate-hop rounded-full bg-lamp [animation-delay:120ms]" />
        <span className="size-3 animate-hop rounded-full bg-[#3d9474] [animation-delay:240ms]" />
      </span>
      {label ?? t('loading')}
    </div>
  );
}

interface EmptyProps {
  title: ReactNode;
  icon?: ReactNode;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Empty({ title, icon = <Dices />, action, className, children }: EmptyProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex flex-col items-center gap-2 rounded-card border-2 border-dashed px-5 py-9 text-center',
        className,
      )}
    >
      <span className="mb-1 grid size-14 -rotate-6 place-items-center rounded-2xl bg-sunken text-muted [&>svg]:size-7">
        {icon}
      </span>
      <p className="font-display font-semibold text-lg">{title}</p>
      {children && <div className="max-w-md text-muted">{children}</div>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function ErrorState({
  error,
  onRetry,
  isRetrying,
}: {
  error: unknown;
  onRetry?: () => void;
  isRetrying?: boolean;
}): ReactElement {
  const t = useTranslations('common');
  const errorText = useErrorText();
  const retry = onRetry && (
    <Button variant="secondary" icon={<RotateCw />} loading={isRetrying} onClick={() => onRetry()}>
      {t('retry')}
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={<CircleAlert className="text-danger" />} title={errorText(error)} action={retry} />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's loading and error states, and hands its data on once there is some. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  // A query with no data forgets its error whenever it tries again, so a polled one would be for ever loading.
  const [failure, setFailure] = useState({ error: query.error, at: query.errorUpdatedAt });
  if (query.error && query.errorUpdatedAt !== failure.at) setFailure({ error: query.error, at: query.errorUpdatedAt });
  if (query.data !== undefined) return children(query.data);
  const error = query.error ?? (failure.at === query.errorUpdatedAt && failure.error);
  return error ? <ErrorState error={error} onRetry={query.refetch} isRetrying={query.isFetching} /> : <Loading />;
}
