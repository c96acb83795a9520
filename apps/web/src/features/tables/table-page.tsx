'use client';

import type { Table, User } from '@ludoteca/protocol';
import {
  Badge,
  ButtonLink,
  Card,
  CopyButton,
  Empty,
  ErrorState,
  Input,
  Loading,
  Page,
  useGames,
  useStayAwake,
} from '@ludoteca/ui';
import { Armchair, Lock } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { ChatPanel } from '../chat/chat-panel';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { WithGameUi } from '../games/with-game-ui';
import { Gate } from '../lobby/gate';
import { LinkNotice } from '../lobby/link-notice';
import { useTopic } from '../lobby/use-lobby';
import { useOptionsText } from './options-text';
import { Seats } from './seats';
import { HostTools, TableMoves } from './table-controls';

export function TablePage({ id }: { id: string }): ReactElement {
  const t = useTranslations('tables');
  return <Gate title={t('invited')}>{(me) => <LiveTable id={id} me={me} />}</Gate>;
}

function LiveTable({ id, me }: { id: string; me: User }): ReactElement {
  const t = useTranslations('tables');
  const router = useRouter();
  const { items, problem } = useTopic(`table:${id}`);
  const table = items?.[0];
  // The usher takes the players of a live match, each on one device, and this takes everyone else.
  const isSeated = table?.seats.some((seat) => seat.type === 'user' && seat.player.id === me.id);
  const matchId = isSeated && !table?.daysPerTurn ? null : table?.matchId;
  useEffect(() => {
    if (matchId) router.replace(`/matches/${matchId}`);
  }, [router, matchId]);
  useStayAwake(Boolean(isSeated && !table?.daysPerTurn));

  if (table) return <TableRoom table={table} me={me} />;
  if (!items && !problem) return <Loading className="m-auto" />;
  return (
    <div className="m-auto w-full max-w-lg p-4">
      {problem?.isTemporary ? (
        <ErrorState error={problem} />
      ) : (
        <Empty icon={<Armchair />} title={t('closed')} action={<ButtonLink href="/lobby">{t('toLobby')}</ButtonLink>} />
      )}
    </div>
  );
}

function TableRoom({ table, me }: { table: Table; me: User }): ReactElement {
  const t = useTranslations('tables');
  const text = useGameText();
  const optionsText = useOptionsText();
  const game = useGames().data?.find(({ id }) => id === table.game);
  const link = `${location.origin}/tables/${table.id}`;
  return (
    <div style={gameStyle(table.game)}>
      <Page
        title={<bdi>{table.name}</bdi>}
        lead={t('hostedBy', { game: text.name(table.game), name: table.host.name })}
        actions={game && <HostTools table={table} game={game} me={me} />}
      >
        <LinkNotice />
        <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
          <div className="min-w-0 space-y-4">
            <div className="wood rounded-[2rem] p-2.5 shadow-lifted">
              <div className="felt flex flex-col gap-5 rounded-3xl p-3 shadow-[inset_0_2px_10px_rgb(0_0_0/0.45)] sm:p-6">
                <Seats table={table} game={game} me={me} />
                <TableMoves table={table} fewest={game?.seats.min ?? 1} me={me} />
              </div>
            </div>
            <Card className="space-y-4">
              <div className="flex items-center gap-4">
                <GameCover game={table.game} className="aspect-8/5 w-24 rounded-xl max-sm:hidden" />
                <div className="min-w-0 space-y-1.5">
                  <p className="wrap-anywhere">{optionsText(table.game, table.options, table.daysPerTurn)}</p>
                  <p className="flex flex-wrap gap-1.5">
                    <Badge>{t('unrated')}</Badge>
                    <Badge>{t(`orders.${table.seatOrder}`)}</Badge>
                    {table.visibility === 'private' && (
                      <Badge tone="accent">
                        <Lock />
                        {t('private')}
                      </Badge>
                    )}
                  </p>
                </div>
              </div>
              <WithGameUi game={table.game} loading={null}>
                {({ OptionsPreview }) => OptionsPreview && <OptionsPreview options={table.options} />}
              </WithGameUi>
              <div className="flex gap-2 max-sm:flex-col">
                <Input readOnly aria-label={t('link')} value={link} onFocus={({ target }) => target.select()} />
                <CopyButton text={link} label={t('copyLink')} className="shrink-0" />
              </div>
            </Card>
          </div>
          <ChatPanel room={`table:${table.id}`} className="h-96 lg:h-120" />
        </div>
      </Page>
    </div>
  );
}
