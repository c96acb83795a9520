import { Button, buttonClass, Dialog, Field, Notice, Textarea } from '@ludoteca/ui';
import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactElement, useState } from 'react';
import { MAX_FILE_MB, MAX_GAMES } from '../../pgn/faults';
import { type PgnGame, readPgn } from '../../pgn/read';
import { type FenFault, fenOf, readFen } from '../../rules/fen';
import { ImportedGames } from './imported-games';
import { gameFrom } from './tree';
import { type ImportedGame, useImport } from './use-import';

const LOOKS_LIKE_FEN = /^\s*\w{1,9}\/\w{1,9}\/\w{1,9}\//;

/** The list of a file's games stays, so that the player can come back for the next. */
export function ImportButton({ onOpen }: { onOpen(game: PgnGame): Promise<boolean> }): ReactElement {
  const t = useTranslations('games.chess');
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [fenFault, setFenFault] = useState<FenFault>();
  const [{ games, progress, fault }, read] = useImport();

  async function show(game: PgnGame): Promise<void> {
    if (await onOpen(game)) setOpen(false);
  }

  function choose({ source, alphabet }: ImportedGame): void {
    const [reading] = readPgn(source, alphabet);
    if (reading && 'game' in reading) void show(reading.game);
  }

  async function load(source: File | string | undefined): Promise<void> {
    if (source === undefined) return;
    setFenFault(undefined);
    const [first, second] = await read(source);
    if (first && !second) choose(first);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const position = LOOKS_LIKE_FEN.test(text) ? readFen(text) : null;
    if (position === null) void load(text);
    else if (typeof position === 'string') setFenFault(position);
    else void show(gameFrom(fenOf(position)));
  }

  return (
    <>
      <Button size="sm" icon={<FileUp />} onClick={() => setOpen(true)}>
        {t('import.open')}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={t('import.title')} size="lg">
        <form
          className="grid grid-cols-1 gap-3"
          onSubmit={submit}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            if (event.dataTransfer.files.length > 0) event.preventDefault();
            void load(event.dataTransfer.files[0]);
          }}
        >
          <Field
            label={t('import.paste')}
            hint={t('import.hint', { megabytes: MAX_FILE_MB })}
            error={fenFault && t(`fen.${fenFault}`)}
          >
            <Textarea
              rows={games.length > 0 ? 2 : 7}
              spellCheck={false}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </Field>
          <div className="flex flex-wrap justify-end gap-2">
            <label className={`${buttonClass({ variant: 'secondary' })} cursor-pointer has-focus-visible:outline-2`}>
              {t('import.file')}
              <input
                type="file"
                className="sr-only"
                onChange={({ target }) => {
                  void load(target.files?.[0]);
                  target.value = '';
                }}
              />
            </label>
            <Button type="submit" disabled={!text.trim()}>
              {t('import.read')}
            </Button>
          </div>
        </form>
        <div className="mt-3 grid grid-cols-1 gap-3 empty:hidden">
          {progress !== undefined && <progress aria-label={t('import.progress')} value={progress} />}
          {fault && <Notice tone="danger">{t(`faults.${fault}`, { megabytes: MAX_FILE_MB, games: MAX_GAMES })}</Notice>}
          {games.length > 0 && <ImportedGames games={games} onOpen={choose} />}
        </div>
      </Dialog>
    </>
  );
}
