'use client';

import { Problem } from '@ludoteca/client';
import { ErrorState, Loaded } from '@ludoteca/ui';
import type { ComponentProps, ReactElement } from 'react';

/** `Loaded` for the whole of a page. What the club has since removed or shut gives way to the reason. */
export function LoadedPage<Data>(props: ComponentProps<typeof Loaded<Data>>): ReactElement {
  const { data, error, refetch } = props.query;
  const isGone = error instanceof Problem && [403, 404, 410].includes(error.status);
  return (
    <div className={data && !isGone ? 'contents' : 'm-auto w-full max-w-lg p-4'}>
      {isGone ? <ErrorState error={error} onRetry={refetch} /> : <Loaded {...props} />}
    </div>
  );
}
