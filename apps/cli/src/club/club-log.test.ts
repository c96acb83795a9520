import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ClubLog } from './club-log';

test('the log resumes after a full disk, and says how much it lost', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ludoteca-log-'));
  const complaints = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => {
    complaints.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const path = join(folder, 'ludoteca.log');
  symlinkSync('/dev/full', path);
  const log = new ClubLog(path);
  for (const line of ['one', 'two', 'three']) log.record('stats', line);
  expect(complaints).toHaveBeenCalledOnce();

  rmSync(path);
  log.record('stats', 'four');
  await log.close();
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['3 lines could not be written here', 'four']);
});
