import { PlayerLink } from '@ludoteca/ui';
import type { ReactElement } from 'react';

/** A leader knows her pupils by their real names, and their classmates see the made-up ones. */
export function MemberName({ name, realName }: { name: string; realName?: string | null }): ReactElement {
  if (!realName) return <PlayerLink name={name} />;
  return (
    <span className="flex min-w-0 flex-col">
      <bdi className="wrap-anywhere font-bold">{realName}</bdi>
      <PlayerLink name={name} className="font-normal text-muted text-sm" />
    </span>
  );
}
