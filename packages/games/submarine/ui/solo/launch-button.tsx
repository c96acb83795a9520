import { Button, useAction, useClient, useEnsureUser } from '@ludoteca/ui';
import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import type { Options } from '../../rules';
import { GAME } from '../text';

/** Starts a one-person match. It runs on the server, like any that pays points. */
export function LaunchButton({
  options,
  disabled,
  children,
}: {
  options: Options;
  disabled: boolean;
  children: string;
}): ReactElement {
  const [client, ensureUser, router] = [useClient(), useEnsureUser(), useRouter()];
  const launch = useAction(
    async () => {
      await ensureUser();
      return client.matches.create({ game: GAME, options, seats: [{ type: 'me' }] });
    },
    { game: GAME, onSuccess: ({ id }) => router.push(`/matches/${id}`) },
  );
  return (
    <Button
      variant="accent"
      icon={<Play />}
      disabled={disabled}
      loading={launch.isPending || launch.isSuccess}
      onClick={() => launch.mutate()}
    >
      {children}
    </Button>
  );
}
