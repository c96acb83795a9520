import { expect, onTestFinished, test } from 'vitest';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';

test('the lengths of a table’s name, a report’s note and a token’s label can be raised and lowered', async () => {
  const env = {
    LUDOTECA_TABLE_NAME_LENGTH: '100',
    LUDOTECA_REPORT_NOTE_LENGTH: '5',
    LUDOTECA_TOKEN_LABEL_LENGTH: '80',
  };
  const club = await startClub({ env });
  onTestFinished(() => club.stop());
  const [{ client }, other] = [await club.register(), await club.guest()];

  for (const [max, send] of [
    [100, (name) => client.tables.create({ name, game: 'chess', seats: [{ type: 'me' }, { type: 'open' }] })],
    [5, (note) => client.reports.create({ userId: other.id, category: 'spam', note })],
    [80, (label) => client.signIns.createToken({ label, password: PASSWORD })],
  ]) {
    await expect(send('x'.repeat(max + 1))).rejects.toMatchObject({
      code: 'text-too-long',
      detail: expect.stringContaining(`at most ${max} characters`),
    });
    expect(await send('x'.repeat(max))).toHaveProperty('id');
  }
});
