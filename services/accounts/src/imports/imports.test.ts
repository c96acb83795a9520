import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';
import { readRoster } from './read-roster';

const CLEAN = 'name,password,email\nNúria D’Or,"red, green",n@example.org\nPau,,\n';
const PUPILS = [
  { name: 'Núria D’Or', password: 'red, green', email: 'n@example.org' },
  { name: 'Pau', password: null, email: null },
];
const read = (file, reading) => readRoster(Buffer.from(file), { rows: 500, bytes: 100_000 }, reading);
const people = async (...file) =>
  (await read(...file)).rows.map(({ realName, group, email }) => [realName, group, email]);

/** The least that makes a workbook. Each sheet is a list of rows, or its own XML. */
function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const cell = (row) => (value, at) => {
    const place = `r="${String.fromCharCode(65 + at)}${row + 1}"`;
    return typeof value === 'number'
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const xmlOf = (rows) =>
    rows.map?.((cells, row) => `<row r="${row + 1}">${cells.map(cell(row)).join('')}</row>`).join('') ?? rows;
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="s${at}" Type="${office}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${xmlOf(rows)}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

describe('reading a file', () => {
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
    ['big-endian UTF-16 without a mark', iconv.encode(CLEAN, 'utf-16be')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['semicolons', 'sep=;\r\nNAME;Password;E-mail\r\nNúria D’Or;red, green;n@example.org\r\nPau;;\r\n'],
    ['tabs', 'Email\tName\tPassword (optional)\nn@example.org\tNúria D’Or\tred, green\n\tPau\n'],
    ['spaces round cells', 'name; password; email\n Núria D’Or ; "red, green" ; n@example.org\nPau'],
    ['a title and empty rows', `Class 5; spring,,\n\n${CLEAN.replace('Pau', ',,\n\nname,password,email\nPau')},,\n`],
    [
      'Catalan headings, and surnames apart',
      'Cognoms;Nom;Contrasenya;Correu electrònic\nD’Or;Núria;red, green;n@example.org\n;Pau',
    ],
    [
      'a workbook',
      workbook({
        Notes: [['Autumn']],
        List: [['Class 5'], ['Name', 'Password', 'Email'], Object.values(PUPILS[0]), ['Pau']],
      }),
    ],
  ])('%s', async (_, file) => {
    expect((await read(file)).rows).toMatchObject(PUPILS);
  });

  test.each([
    'Given Name [Required],Family Name [Required],Email Address [Required],Tutor group\nEva,Mas Puig,e@example.org,5A',
    'User name,Display name,First name,Last name,Form\ne@example.org,Evie,Eva,Mas Puig,5A',
    'Apellidos y nombre;Curso;Unidad;Dirección de correo electrónico\n"Mas Puig, Eva";Primaria;5A;e@example.org',
    'Primer apellido;Segundo apellido;Nombre del alumno/a;Clase;Correo\nMas;Puig;Eva;5A;e@example.org',
    'Alumne/a;Grup;Adreça de correu\nMas Puig, Eva;5A;e@example.org',
    '1r cognom\t2n cognom\tNom de l’alumne\tCurs\tAdreça electrònica\nMas\tPuig\tEva\t5A\te@example.org',
    'Student name,Student email,Class\n"Mas Puig, Eva",e@example.org,5A',
  ])('the layout %j', async (file) => {
    expect(await people(file)).toEqual([['Eva Mas Puig', '5A', 'e@example.org']]);
  });

  test('each list of a workbook is a class, and a class that is a letter gets its year', async () => {
    const file = workbook({
      Owls: [
        ['Name', 'Year'],
        ['Eva', 5],
      ],
      Others: [
        ['Name', 'Year', 'Class'],
        ['Pau', 5, 'B'],
      ],
    });
    expect(await people(file)).toEqual([
      ['Eva', 'Owls', null],
      ['Pau', '5 B', null],
    ]);
  });

  test('the user can say what the columns hold, and what the encoding is', async () => {
    const file = iconv.encode('Spring term\nWho;Where\nMuñoz, Eva;5A', 'macintosh');
    expect((await read(file, { columns: '' })).ignoredColumns).toEqual(['Who', 'Where']);
    expect(await people(file, { columns: 'name,group', encoding: 'macintosh' })).toEqual([['Eva Muñoz', '5A', null]]);
    expect(await people('5A,Eva', { columns: 'group,name', header: 'none' })).toEqual([['Eva', '5A', null]]);
  });

  test('a short Spanish list in Windows-1252 keeps its ñ', async () => {
    const names = ['Begoña Peña', 'Íñigo Muñoz', 'Ana Castaño'];
    const { rows } = await read(iconv.encode(`Nombre\r\n${names.join('\r\n')}`, 'windows-1252'));
    expect(rows.map(({ name }) => name)).toEqual(names);
  });

  test('a row is refused if it has lost a letter, unless in a column that is not used', async () => {
    const { rows } = await read(iconv.encode('Name,Notes\nEva Muñoz,\nPau,ñ', 'windows-1252'), { encoding: 'utf-8' });
    expect(rows.map(({ fault }) => fault?.code)).toEqual(['csv-lost-letter', undefined]);
  });

  test('rows are numbered as the spreadsheet shows them, and unused columns are named', async () => {
    const { rows, ignoredColumns } = await read(
      'Class 5\n\nName,Notes,Username\nAna,"two\nlines",ana5\n\nPau,,pau5,oops',
    );
    expect(rows.map(({ row, name, fault }) => [row, name, fault?.code])).toEqual([
      [4, 'ana5', undefined],
      [6, 'pau5', 'csv-extra-cells'],
    ]);
    expect(ignoredColumns).toEqual(['Notes']);
  });

  test.each([
    ['csv-not-text', 'PK\x03\x04 a workbook'],
    ['csv-not-text', 'name\nAna\0\n'],
    ['csv-no-header', '\x1b$B;3\x1b(B\n'.repeat(9)],
    ['csv-no-header', 'Ana\nPau\n'],
    ['csv-no-header', ''],
    ['csv-empty', 'name\n\n'],
    ['csv-open-quote', 'name\nAna\n"Pau\nPere\n'],
    ['csv-too-long', `name\n${'Ana\n'.repeat(501)}`],
    ['csv-too-long', workbook({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
    ['csv-too-large', workbook({ Padded: ' '.repeat(17 * 1024 * 1024) })],
  ])('%s', async (code, file) => {
    await expect(read(file)).rejects.toMatchObject({ code });
  });
});

describe('importing', async () => {
  const club = await TestAccounts.start({ LUDOTECA_IMPORT_ROWS: '7', LUDOTECA_IMPORT_BYTES: '200' });
  afterAll(() => club.stop());
  const admin = await club.admin('Teacher');
  const { adminUsers, adminGroups } = admin.client;
  const rowsOf = async (file, more) => (await adminUsers.previewImport({ file, ...more })).rows;
  const signIn = (rows) => Promise.all(rows.map(({ name, password }) => club.login(name, password)));
  const sheetOf = ({ sheet }) => parse(sheet, { bom: true, columns: true });

  test('a preview marks each bad row and changes nothing; the import makes the rest, as pupils', async () => {
    const file =
      'username,password,email\nAna,-gato-negro-\nPau\nTEACHER\nana\n---,no name here\nPere,short\nMar,,nowhere';
    const rows = await rowsOf(file);
    const codes = [undefined, undefined, 'name-taken', 'name-repeated', 'real-name', 'password-short', 'email-invalid'];
    expect(rows.map(({ error }) => error?.code)).toEqual(codes);
    expect(await verdict(rowsOf(`${file}\nEighth`))).toBe('413 csv-too-long');
    expect(await verdict(rowsOf(file.padEnd(201)))).toBe('413 csv-too-large');
    expect(await verdict(adminUsers.import({ rows: [...rows, rows[0]] }))).toBe('413 csv-too-long');
    expect(await club.db.user.count()).toBe(1);

    const made = await adminUsers.import({ rows });
    expect(made.rows.map(({ error }) => error?.code)).toEqual(codes);
    expect(sheetOf(made).map(({ name, password }) => [name, password])).toEqual([
      ['Ana', ' -gato-negro-'],
      ['Pau', made.rows[1].password],
    ]);
    const pupils = await signIn([...sheetOf(made), made.rows[0]]);
    expect(pupils.map(({ name }) => name)).not.toContain('Ana');
    expect(await club.db.user.count({ where: { pupil: true } })).toBe(2);
    expect((await adminGroups.list({ search: 'Import' })).groups).toMatchObject([{ memberCount: 2 }]);
  });

  test('namesakes each get an account, and a list sent twice at once, or again, gives the same ones', async () => {
    const file = 'name,class\nZoë Marsh,6A\nZoë Marsh,6 a\nZoë Marsh,6B\nTeacher,6B';
    const rows = await rowsOf(file);
    const [first, second] = await Promise.all([adminUsers.import({ rows }), adminUsers.import({ rows })]);
    const again = await rowsOf(file);
    expect(again.map(({ exists }) => exists)).toEqual([true, true, true, true]);
    expect([second.sheet, (await adminUsers.import({ rows: again })).sheet]).toEqual([first.sheet, first.sheet]);
    expect(new Set((await signIn(sheetOf(first))).map(({ id }) => id)).size).toBe(4);
    const { groups } = await adminGroups.list({ search: '6' });
    expect(groups.filter(({ name }) => name[0] === '6').map(({ name, memberCount }) => [name, memberCount])).toEqual([
      ['6A', 2],
      ['6B', 2],
    ]);
  });

  test('a namesake in another list is another pupil, and no class is guessed at', async () => {
    const lists = ['name\nMarc Garcia\nAina Pons\nBiel Roca', 'name\nMarc Garcia\nLia Font\nNil Sanz'];
    const importOf = async (file) => (await adminUsers.import({ rows: await rowsOf(file) })).rows;
    const [[first], [second], [again]] = [await importOf(lists[0]), await importOf(lists[1]), await importOf(lists[0])];
    expect([second.exists, second.name === first.name, again]).toEqual([false, false, { ...first, exists: true }]);

    for (const name of ['8A', '8 a']) await adminGroups.create({ name, kind: 'class' });
    expect((await rowsOf('name,class\nEva Mas,8A'))[0].error.code).toBe('class-ambiguous');
  });

  test('adults can be imported as ordinary members, once', async () => {
    const rows = await rowsOf('name,class\nJo Bell,Seniors\nJo Bell,Seniors', { as: 'members' });
    const made = await adminUsers.import({ rows, as: 'members' });
    expect((await signIn(made.rows)).map(({ name }) => name)).toEqual(['Jo Bell', 'Jo Bell 2']);
    expect((await adminUsers.import({ rows, as: 'members' })).sheet).toBe(made.sheet);
  });

  test('a leader imports into her own class alone, and prints its cards as often as she likes', async () => {
    const [{ id, leader, pupils }, other] = [
      await club.classOf(admin, ['Eva Mas']),
      await club.classOf(admin, ['Elsewhere']),
    ];
    const { rosters, groups } = leader.client;
    await groups.change({ id, name: '7A' });
    const file = 'name,class,password\nEva Mas,7A\nIu Sala,7A,his own words\nLeo Gil,7B';
    expect(await verdict(other.leader.client.rosters.preview({ id, file }))).toBe('404 not-found');
    const { rows } = await rosters.import({ id, rows: (await rosters.preview({ id, file })).rows });
    expect(rows.map(({ exists, error }) => error?.code ?? exists)).toEqual([true, false, 'other-class']);

    expect(await verdict(other.leader.client.rosters.cards({ id }))).toBe('404 not-found');
    expect(await verdict(pupils[0].client.rosters.cards({ id }))).toBe('403 leaders-only');
    expect((await rosters.cards({ id })).cards.map(({ password }) => password)).toEqual([rows[0].password, null]);
    const [renewed, twin] = await Promise.all([1, 2].map(() => rosters.cards({ id, renew: true })));
    expect([twin.sheet, renewed.cards[0].password]).toEqual([renewed.sheet, rows[0].password]);
    expect(await signIn(sheetOf(renewed))).toHaveLength(2);
  });

  test('at the end of the year a class is moved up, archived or deleted, and it is audited', async () => {
    const [{ id, leader, pupils }, other] = [
      await club.classOf(admin, ['Only Here', 'In Both']),
      await club.classOf(admin, ['Elsewhere']),
    ];
    await admin.client.groups.setMember({ id: other.id, userId: pupils[1].id, role: 'member' });
    const { rosters, groups } = leader.client;
    expect(await verdict(other.leader.client.rosters.delete({ id, reason: 'Not mine' }))).toBe('404 not-found');
    await rosters.archive({ id, archived: true });
    expect(await verdict(rosters.cards({ id }))).toBe('409 group-archived');
    expect(await verdict(rosters.moveUp({ id, name: 'Next year' }))).toBe('403 pupils-moved-on');
    const present = await adminGroups.create({ name: 'Hers now', kind: 'class' });
    await admin.client.groups.setMember({ id: present.id, userId: leader.id, role: 'leader' });
    expect(await verdict(groups.setMember({ id: present.id, userId: pupils[1].id, role: 'member' }))).toBe(
      '403 cannot-add',
    );
    await rosters.delete({ id: present.id, reason: 'Never used' });
    await admin.client.rosters.moveUp({ id, name: 'Next year' });
    expect(await groups.get({ id })).toMatchObject({ name: 'Next year', archivedAt: null, memberCount: 3 });

    await rosters.delete({ id, reason: 'They have left' });
    const left = await club.db.user.findMany({ where: { id: { in: [leader, ...pupils].map(({ id }) => id) } } });
    expect(new Set(left.map(({ id }) => id))).toEqual(new Set([leader.id, pupils[1].id]));
    expect([(await groups.own()).groups, await verdict(pupils[0].client.groups.own())]).toEqual([
      [],
      expect.stringMatching(/^401/),
    ]);
    const { entries } = await admin.client.adminClub.audit({ targetId: id });
    expect(entries.map(({ action }) => action)).toEqual(
      expect.arrayContaining(['group.archive', 'group.move-up', 'group.delete']),
    );
  });
});
