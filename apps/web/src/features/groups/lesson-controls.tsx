'use client';

import { usualMode } from '@ludoteca/engine';
import type { GameInfo } from '@ludoteca/protocol';
import { Button, Card, Checkbox, confirm, Field, Notice, Select, toast, useAction, useClient } from '@ludoteca/ui';
import { CircleStop, Play, Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';
import { gameStyle } from '../games/look';
import { WithGames } from '../leaderboards/board-picker';
import { GROUPS, type GroupProps } from './queries';

export function LessonControls({ group: { id, settings } }: GroupProps): ReactElement {
  const t = useTranslations('groups.lesson');
  const client = useClient();
  const setStopped = useAction((playStopped: boolean) => client.groups.change({ id, settings: { playStopped } }), {
    refresh: GROUPS,
  });
  if (settings?.playStopped) {
    const allow = (
      <Button icon={<Play />} loading={setStopped.isPending} onClick={() => setStopped.mutate(false)}>
        {t('allow')}
      </Button>
    );
    return (
      <Notice tone="warning" action={allow}>
        {t('stopped')}
      </Notice>
    );
  }
  async function stop(): Promise<void> {
    if (await confirm({ title: t('stopTitle'), body: t('stopBody'), action: t('stop'), danger: true }))
      setStopped.mutate(true);
  }
  return (
    <WithGames>
      {(games) => (
        <Pairing groupId={id} games={games}>
          <Button variant="secondary" icon={<CircleStop />} loading={setStopped.isPending} onClick={stop}>
            {t('stop')}
          </Button>
        </Pairing>
      )}
    </WithGames>
  );
}

interface PairingProps {
  groupId: string;
  games: [GameInfo, ...GameInfo[]];
  children: ReactNode;
}

function liveModesOf({ modes }: GameInfo): GameInfo['modes'] {
  return modes.filter(({ daysPerTurn }) => !daysPerTurn);
}

function Pairing({ groupId, games, children }: PairingProps): ReactElement {
  const t = useTranslations('groups.lesson');
  const client = useClient();
  const text = useGameText();
  const [choice, choose] = useState({ game: '', mode: '', rated: true });
  const playable = games.filter((each) => each.enabled && liveModesOf(each).length > 0);
  const game = playable.find(({ id }) => id === choice.game) ?? playable[0] ?? games[0];
  const modes = liveModesOf(game);
  const mode = modes.find(({ id }) => id === choice.mode) ?? usualMode(modes);
  const pair = useAction(
    () => client.lessons.pair({ id: groupId, game: game.id, mode: mode?.id, rated: choice.rated }),
    {
      refresh: GROUPS,
      onSuccess: ({ matches }) => toast(t('paired', { count: matches.length }), 'success'),
    },
  );
  return (
    <Card style={gameStyle(game.id)} className="space-y-4">
      <GamePicker
        games={playable.map(({ id }) => id)}
        value={game.id}
        onChange={(id) => choose({ ...choice, game: id })}
      />
      <div className="flex flex-wrap items-end gap-x-5 gap-y-3">
        <Field label={t('mode')} className="grow basis-40 sm:max-w-64">
          <Select value={mode?.id} onChange={({ target }) => choose({ ...choice, mode: target.value })}>
            {modes.map(({ id }) => (
              <option key={id} value={id}>
                {text.label(game.id, 'modes', id)}
              </option>
            ))}
          </Select>
        </Field>
        {mode?.rated && (
          <Checkbox
            label={t('rated')}
            checked={choice.rated}
            onCheckedChange={(rated) => choose({ ...choice, rated })}
            className="pb-2.5"
          />
        )}
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow sm:ml-auto">
          <Button variant="accent" icon={<Shuffle />} loading={pair.isPending} onClick={() => pair.mutate()}>
            {t('pair')}
          </Button>
          {children}
        </div>
      </div>
      <p className="text-muted text-sm">{t('pairHint')}</p>
    </Card>
  );
}
