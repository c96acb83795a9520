import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';
import { readRoster } from './read-roster';

const CLEAN = 'name,password,email\nNúria D’Or,"red, green",n@example.org\nPau,,\n';
const PUPILS = [
  { name: 'Núria D’Or', password: 'red, green', email: 'n@example.org' },
  { name: 'Pau', password: null, email: null },
];
const read = (text) => readRoster(Buffer.from(text), { rows: 500, bytes: 10_000 });

describe('reading a file', () => {
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['semicolons', 'sep=;\r\nNAME;Password;E-mail\r\nNúria D’Or;red, green;n@example.org\r\nPau;;\r\n'],
    ['tabs', 'Email\tName\tPassword (optional)\nn@example.org\tNúria D’Or\tred, green\n\tPau\n'],
    ['spaces round cells', 'name; password; email\n Núria D’Or ; "red, green" ; n@example.org\nPau'],
    ['a title and empty rows', `Class 5; spring,,\n\n${CLEAN.replace('Pau', ',,\n\nname,password,email\nPau')},,\n`],
    [
      'Catalan headings, and surnames apart',
      'Cognoms;Nom;Contrasenya;Correu electrònic\nD’Or;Núria;red, green;n@example.org\n;Pau',
    ],
  ])('%s', (_, file) => {
    expect(read(file).rows).toMatchObject(PUPILS);
  });

  test('rows are numbered as the spreadsheet shows them, and unused columns are named', () => {
    const { rows, ignoredColumns } = read('Class 5\n\nName,Notes,Username\nAna,"two\nlines",ana5\n\nPau,,pau5,oops');
    expect(rows.map(({ row, name, fault }) => [row, name, fault?.code])).toEqual([
      [4, 'ana5', undefined],
      [6, 'pau5', 'csv-extra-cells'],
    ]);
    expect(ignoredColumns).toEqual(['Name', 'Notes']);
  });

  test.each([
    ['csv-not-text', 'PK\x03\x04 a workbook'],
    ['csv-not-text', 'name\nAna\0\n'],
    ['csv-not-text', iconv.encode(CLEAN, 'utf-16be')],
    ['csv-not-text', '\x1b$B;3\x1b(B\n'.repeat(9)],
    ['csv-no-header', 'Ana\nPau\n'],
    ['csv-no-header', ''],
    ['csv-empty', 'name\n\n'],
    ['csv-open-quote', 'name\nAna\n"Pau\nPere\n'],
    ['csv-too-long', `name\n${'Ana\n'.repeat(501)}`],
  ])('%s', (code, file) => {
    expect(() => read(file)).toThrow(expect.objectContaining({ code }));
  });
});

test('a preview marks each bad row and changes nothing; the import makes the rest', async ({ onTestFinished }) => {
  const club = await TestAccounts.start({ LUDOTECA_IMPORT_ROWS: '7', LUDOTECA_IMPORT_BYTES: '200' });
  onTestFinished(() => club.stop());
  const { adminUsers } = (await club.admin('Teacher')).client;
  const file = 'name,password,email\nAna,=my own words\nPau\nTEACHER\nana\n,no name here\nPere,short\nMar,,nowhere';
  const { rows } = await adminUsers.previewImport({ file });
  const codes = [undefined, undefined, 'name-taken', 'name-repeated', 'name-length', 'password-short', 'email-invalid'];
  expect(rows.map(({ error }) => error?.code)).toEqual(codes);
  expect(await verdict(adminUsers.previewImport({ file: `${file}\nEighth` }))).toBe('413 csv-too-long');
  expect(await verdict(adminUsers.previewImport({ file: file.padEnd(201) }))).toBe('413 csv-too-large');
  expect(await verdict(adminUsers.import({ rows: [...rows, rows[0]] }))).toBe('413 csv-too-long');
  expect(await club.db.user.count()).toBe(1);

  const made = await adminUsers.import({ rows });
  expect(made.rows.map(({ error }) => error?.code)).toEqual(codes);
  for (const { name, password } of made.rows.slice(0, 2)) expect(await verdict(club.login(name, password))).toBe('ok');
  expect(made.sheet).toContain(`"Ana","'=my own words",\r\n"Pau","${made.rows[1].password}",\r\n`);
  expect(await club.db.user.count()).toBe(3);
});
