'use client';

import { MAX_PACK_UPLOAD_BYTES } from '@ludoteca/protocol';
import { Button, Notice } from '@ludoteca/ui';
import { FileArchive, FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ChangeEvent, type ReactElement, useRef } from 'react';
import { isLitter, sizeGuard, zipPack } from '../../pack/archive';
import { packError } from '../../pack/fault';

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

async function zipFolder(files: readonly File[]): Promise<Uint8Array> {
  const count = sizeGuard();
  const kept = files.filter((file) => !isLitter(file.webkitRelativePath.replace(/^[^/]*\//, '')));
  for (const file of kept) count(file.webkitRelativePath, file.size);
  const entry = async (file: File) => [file.webkitRelativePath.replace(/^[^/]*\//, ''), await bytesOf(file)] as const;
  return zipPack(new Map(await Promise.all(kept.map(entry))));
}

async function readZip([file]: readonly File[]): Promise<Uint8Array> {
  if (file && file.size <= MAX_PACK_UPLOAD_BYTES) return bytesOf(file);
  throw packError(file?.name ?? 'archive', `An archive is at most ${MAX_PACK_UPLOAD_BYTES / 2 ** 20} MiB.`);
}

/** Two buttons, for a zip and for a folder. Either gives an archive, or a `PackError`. */
export function PackChooser({
  busy,
  onChosen,
}: {
  busy?: boolean;
  onChosen(archive: Promise<Uint8Array>): void;
}): ReactElement {
  const t = useTranslations('games.fighter');
  const [zip, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const handle =
    (read: typeof readZip) =>
    ({ target }: ChangeEvent<HTMLInputElement>) => {
      const files = [...(target.files ?? [])];
      // So that choosing the same files again, after an edit, counts as a change.
      target.value = '';
      if (files.length > 0) onChosen(read(files));
    };
  return (
    <div className="flex flex-wrap gap-2">
      <Button variant="secondary" icon={<FolderOpen />} loading={busy} onClick={() => folder.current?.click()}>
        {t('packs.folder')}
      </Button>
      <Button variant="secondary" icon={<FileArchive />} disabled={busy} onClick={() => zip.current?.click()}>
        {t('packs.zip')}
      </Button>
      <input ref={folder} hidden type="file" name="folder" {...{ webkitdirectory: '' }} onChange={handle(zipFolder)} />
      <input ref={zip} hidden type="file" name="zip" accept=".zip" onChange={handle(readZip)} />
    </div>
  );
}

export function Faults({ error }: { error: Error }): ReactElement {
  const t = useTranslations('games.fighter');
  return (
    <Notice tone="danger">
      <strong>{t('packs.refused')}</strong>
      <pre className="mt-1 whitespace-pre-wrap break-words text-sm">{error.message}</pre>
    </Notice>
  );
}
