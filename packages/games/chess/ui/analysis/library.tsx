import type { SaveSummary } from '@ludoteca/protocol';
import {
  Button,
  confirm,
  Dialog,
  Empty,
  IconButton,
  Loaded,
  RelativeTime,
  useAction,
  useClient,
  useEnsureUser,
  useMe,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { LibraryBig, Save, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GameRow } from './game-row';
import { readStored, type StudyControls, storedForm } from './use-study';

const SLOT_PREFIX = 'game-';
const LIBRARY_KEY = ['chess-library'];
const PAGE = 10;

export function SaveButton({ study }: { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess.library');
  const client = useClient();
  const ensureUser = useEnsureUser();
  async function save(): Promise<void> {
    await ensureUser();
    const { slot, etag } = study.place ?? { slot: SLOT_PREFIX + Date.now().toString(36), etag: null };
    const saved = await client.saves.put({ game: 'chess', slot, etag, data: storedForm(study.game) });
    study.saved({ slot, etag: saved.etag });
  }
  const { mutate, isPending } = useAction(save, { done: t('saved'), refresh: LIBRARY_KEY });
  return (
    <Button variant="secondary" size="sm" icon={<Save />} loading={isPending} onClick={() => mutate()}>
      {t('save')}
    </Button>
  );
}

export function LibraryButton({ study }: { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess.library');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" icon={<LibraryBig />} onClick={() => setOpen(true)}>
        {t('title')}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={t('title')}>
        <SavedGames study={study} onOpened={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

interface SavedGamesProps {
  study: StudyControls;
  onOpened(): void;
}

function SavedGames(props: SavedGamesProps): ReactElement {
  const t = useTranslations('games.chess');
  const client = useClient();
  const me = useMe();
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery({
    queryKey: [...LIBRARY_KEY, me?.id],
    enabled: me !== undefined,
    async queryFn() {
      const { saves } = me ? await client.saves.list({ game: 'chess' }) : { saves: [] };
      return saves
        .filter(({ slot }) => slot.startsWith(SLOT_PREFIX))
        .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    },
  });
  return (
    <Loaded query={query}>
      {(saves) => (
        <>
          {saves.length === 0 && <Empty icon={<LibraryBig />} title={t('library.empty')} />}
          <ul>
            {saves.slice(0, limit).map((save) => (
              <SavedGame key={save.slot} {...props} save={save} />
            ))}
          </ul>
          {saves.length > limit && (
            <Button variant="ghost" size="sm" className="w-full" onClick={() => setLimit(limit + PAGE)}>
              {t('import.more')}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function SavedGame({
  study,
  onOpened,
  save: { slot, etag, updatedAt },
}: SavedGamesProps & { save: SaveSummary }): ReactElement {
  const t = useTranslations('games.chess.library');
  const client = useClient();
  const query = useQuery({
    queryKey: ['chess-save', slot, etag],
    queryFn: () => client.saves.get({ game: 'chess', slot }),
  });
  async function remove(): Promise<void> {
    if (!(await confirm({ title: t('deleteQuestion'), action: t('delete'), danger: true }))) return;
    await client.saves.delete({ game: 'chess', slot });
    if (study.place?.slot === slot) study.saved(undefined);
  }
  const { mutate } = useAction(remove, { refresh: LIBRARY_KEY });
  return (
    <li className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <Loaded query={query}>
          {(stored) => {
            const game = readStored(stored?.data);
            if (!stored || !game) return <p className="px-2 text-muted text-sm">{t('unreadable')}</p>;
            return (
              <GameRow
                tags={game.headers}
                onOpen={() => {
                  study.open(game, { slot, etag: stored.etag });
                  onOpened();
                }}
              />
            );
          }}
        </Loaded>
      </div>
      <span className="shrink-0 text-muted text-sm">
        <RelativeTime date={updatedAt} />
      </span>
      <IconButton size="sm" label={t('delete')} icon={<Trash2 />} onClick={() => mutate()} />
    </li>
  );
}
