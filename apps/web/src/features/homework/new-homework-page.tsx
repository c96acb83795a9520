'use client';

import { MAX_HOMEWORK_TITLE, type PuzzleChoice } from '@ludoteca/protocol';
import { Button, ErrorState, Field, Input, Page, useAction, useClient, useMe } from '@ludoteca/ui';
import { Send } from 'lucide-react';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { LoadedPage } from '../../shell/loaded-page';
import { localTime } from '../admin-club/local-days';
import { GamePicker } from '../games/game-picker';
import { gameStyle } from '../games/look';
import { type GroupProps, runs, useGroup } from '../groups/queries';
import { Gate } from '../lobby/gate';
import { WithPuzzleGames } from '../puzzles/with-puzzle-games';
import { DueField } from './due';
import { PreviewPuzzle } from './homework-puzzle';
import { PuzzlePicker, USUAL_DRAW } from './puzzle-picker';

const USUAL_DAYS = 7;

function usualDue(): string {
  const due = new Date();
  due.setDate(due.getDate() + USUAL_DAYS);
  due.setHours(23, 59);
  return localTime(due.toISOString());
}

export function NewHomeworkPage({ id }: { id: string }): ReactElement {
  const t = useTranslations('homework');
  return <Gate title={t('set')}>{() => <ForClass id={id} />}</Gate>;
}

function ForClass({ id }: { id: string }): ReactElement {
  const me = useMe();
  return (
    <LoadedPage query={useGroup(id)}>
      {(group) =>
        runs(me, group) ? (
          <WithPuzzleGames>{(games) => <NewHomework group={group} games={games} />}</WithPuzzleGames>
        ) : (
          <div className="m-auto w-full max-w-lg p-4">
            <ErrorState error="leaders-only" />
          </div>
        )
      }
    </LoadedPage>
  );
}

/** Trying a puzzle changes only the address's query, so the draft is still here afterwards. */
function NewHomework({ group, games }: GroupProps & { games: [string, ...string[]] }): ReactElement {
  const t = useTranslations('homework');
  const client = useClient();
  const router = useRouter();
  const back = { href: usePathname(), label: t('set') };
  const [draft, setDraft] = useState(() => ({ game: games[0], title: '', due: usualDue() }));
  const [draw, setDraw] = useState(USUAL_DRAW);
  const [pickedByGame, setPicked] = useState<Record<string, readonly PuzzleChoice[]>>({});
  const { game, title, due } = draft;
  const picked = pickedByGame[game] ?? [];
  const tried = picked[Number(useSearchParams().get('puzzle')) - 1];
  const set = useAction(
    () =>
      client.homework.set({
        ...{ id: group.id, game, title },
        dueAt: new Date(due).toISOString(),
        puzzles: picked.map(({ id }) => id),
      }),
    { done: t('wasSet'), onSuccess: ({ id }) => router.replace(`/homework/${id}`) },
  );

  if (tried) return <PreviewPuzzle groupId={group.id} game={game} puzzleId={tried.id} title={group.name} back={back} />;
  return (
    <Page title={t('set')} lead={t('setLead', { name: group.name })}>
      <form
        style={gameStyle(game)}
        className="space-y-6"
        onSubmit={(event) => {
          event.preventDefault();
          set.mutate();
        }}
      >
        <GamePicker games={games} value={game} onChange={(chosen) => setDraft({ ...draft, game: chosen })} />
        <div className="flex flex-wrap gap-3">
          <Field label={t('name')} className="grow-2 basis-64 sm:max-w-md">
            <Input
              required
              maxLength={MAX_HOMEWORK_TITLE}
              value={title}
              onChange={({ target }) => setDraft({ ...draft, title: target.value })}
            />
          </Field>
          <DueField
            className="grow basis-56 sm:max-w-64"
            value={due}
            onChange={({ target }) => setDraft({ ...draft, due: target.value })}
          />
        </div>
        <PuzzlePicker
          key={game}
          {...{ game, draw, setDraw, picked }}
          groupId={group.id}
          onChange={(edit) => setPicked((all) => ({ ...all, [game]: edit(all[game] ?? []) }))}
        />
        <Button
          type="submit"
          size="lg"
          icon={<Send />}
          className="max-sm:w-full"
          disabled={picked.length === 0}
          loading={set.isPending || set.isSuccess}
        >
          {t('send', { count: picked.length })}
        </Button>
      </form>
    </Page>
  );
}
