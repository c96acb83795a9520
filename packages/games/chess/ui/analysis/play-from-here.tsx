import { Button, Dialog, Field, Segmented, Select, useAction, useClient, useEnsureUser, useGames } from '@ludoteca/ui';
import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { ChessOptions } from '../../rules/schemas';
import { sideToMove } from '../../rules/sides';

interface PlayFromHereProps {
  variant: ChessOptions['variant'];
  fen: string;
  onClose(): void;
}

export function PlayFromHere({ variant, fen, onClose }: PlayFromHereProps): ReactElement {
  const t = useTranslations('games.chess');
  const [client, ensureUser, router] = [useClient(), useEnsureUser(), useRouter()];
  const bots = useGames().data?.find(({ id }) => id === 'chess')?.bots ?? [];
  const [bot, setBot] = useState('club');
  const [side, setSide] = useState<number>(sideToMove(fen));
  const start = useAction(
    async () => {
      await ensureUser();
      const seats = [{ type: 'me' as const }, { type: 'bot' as const, bot }];
      return client.matches.create({
        game: 'chess',
        options: { variant, fen },
        seats: side ? seats.toReversed() : seats,
      });
    },
    { game: 'chess', onSuccess: ({ id }) => router.push(`/matches/${id}`) },
  );
  return (
    <Dialog open onOpenChange={onClose} size="sm" title={t('analysis.playFromHere')}>
      <div className="grid gap-4">
        <Field label={t('analysis.bot')}>
          <Select value={bot} onChange={({ target }) => setBot(target.value)}>
            {bots.map(({ id }) => (
              <option key={id} value={id}>
                {t(`bots.${id}`)}
              </option>
            ))}
          </Select>
        </Field>
        <div className="grid gap-1">
          <span aria-hidden className="font-bold text-sm">
            {t('analysis.side')}
          </span>
          <Segmented
            label={t('analysis.side')}
            value={side}
            onChange={setSide}
            options={[0, 1].map((value) => ({ value, label: t(`seats.${value}`) }))}
          />
        </div>
        <Button
          variant="accent"
          icon={<Play />}
          loading={start.isPending || start.isSuccess}
          onClick={() => start.mutate()}
        >
          {t('analysis.start')}
        </Button>
      </div>
    </Dialog>
  );
}
