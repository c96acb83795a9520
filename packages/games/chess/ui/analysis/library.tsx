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
  useMe,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { LibraryBig, Save, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { GameRow } from './game-row';
import { readStored, SLOT_PREFIX } from './stored-game';
import { LIBRARY_KEY, type Shelf } from './use-shelf';
import type { StudyControls } from './use-study';

const PAGE = 10;

export function SaveButton({ shelf }: { shelf: Shelf }): ReactElement {
  const t = useTranslations('games.chess.library');
  return (
    <Button variant="secondary" size="sm" icon={<Save />} loading={shelf.isSaving} onClick={shelf.save}>
      {t('save')}
    </Button>
  );
}

export function LibraryButton(props: Omit<SavedGamesProps, 'onOpened'>): ReactElement {
  const t = useTranslations('games.chess.library');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" icon={<LibraryBig />} onClick={() => setOpen(true)}>
        {t('title')}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={t('title')}>
        <SavedGames {...props} onOpened={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

interface SavedGamesProps {
  study: StudyControls;
  shelf: Shelf;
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
  shelf,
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
            const saved = readStored(stored?.data);
            if (!saved) return <p className="px-2 text-muted text-sm">{t('unreadable')}</p>;
            return (
              <GameRow
                tags={saved.game.headers}
                onOpen={async () => {
                  if (await shelf.open(saved.game, { slot, pgn: saved.pgn })) onOpened();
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
