import type { ColumnMeaning } from '@ludoteca/protocol';
import { searchForm } from '../users/names';

/** A title and a few notes may stand above the header. */
export const HEADER_WITHIN_ROWS = 30;
const MAX_HEADING_LENGTH = 64;

/** Words that only say whose the column is, as in `Student first name` or `Nom de l’alumne`. */
const WHOSE = /^(student|pupil|player|child|legal|preferred)s? (s )?| de ?l? (la )?(alumn[eoa]|estudiante?)( [ao])?$/;

/** In English, Spanish and Catalan, without case, accents or spaces. */
const HEADINGS = {
  username:
    /^(username|user(principalname)?|login|nick(name)?|(nombrede)?usuario|(nomd)?usuari|nombreprincipaldeusuario|apodo|sobrenom)$/,
  givenName: /^((first|given|fore|christian)names?|nombredepila|nomdepila)$/,
  name: /^(names?|nombres?|nom)$/,
  fullName:
    /^((full|display|student|pupil|player)names?|student|pupil|player|child|(surname|lastname)(fore|first)?name|nombre(completo|y?apellidos?|paramostrar)|apellidos?y?nombre|alumn(oa?|a|ado|ea?|at)|estudiante?|nom(complet|sencer|i?cognoms?|permostrar|devisualitzacio)|cognoms?i?nom)$/,
  surname:
    /^(surnames?|lastnames?|familyname|(primer|segundo|[12]|1er|2o)?apellidos?[12]?|(primer|segon|1r|2n)?(cognom|llinatge)s?[12]?)$/,
  group:
    /^(class(name|room)?|group|form|(tutor|reg|registration)group|reg|homeroom|section|clase|grupo(clase)?|curso?[yi]?grupo?|unidad|aula|classe|grup(classe)?)$/,
  year: /^(year(group)?|grade|curso|curs|nivell?)$/,
  password: /^(password|pass|contrasena|clave|contrasenya|clau)$/,
  email:
    /^(e?mail(address)?|(direccion(de)?|adreca(de)?)?(correo(electronico)?|correu(electronic)?)|adrecaelectronica)$/,
};
type Kind = keyof typeof HEADINGS;

const NAMING: readonly (Kind | undefined)[] = ['username', 'givenName', 'name', 'fullName'];

function kindOf(heading: string): Kind | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const plain = searchForm(heading.replace(/\(.*\)|\[.*\]/g, ''))
    .replace(WHOSE, '')
    .replaceAll(' ', '');
  return (Object.keys(HEADINGS) as Kind[]).find((kind) => HEADINGS[kind].test(plain));
}

/** The row with the most known headings, among those that have one for a name. */
export function findHeader(records: readonly string[][]): { index: number; known: number } | undefined {
  return records
    .slice(0, HEADER_WITHIN_ROWS)
    .map((cells, index) => ({ index, kinds: cells.map(kindOf) }))
    .filter(({ kinds }) => kinds.some((kind) => NAMING.includes(kind)))
    .map(({ index, kinds }) => ({ index, known: kinds.filter(Boolean).length }))
    .sort((a, b) => b.known - a.known)[0];
}

/** Of columns that mean the same, the first counts, but for surnames, which add up. `rows` are those below the header. */
export function meaningsOf(
  headings: readonly string[],
  rows: readonly string[][],
  sheetClass: string | null,
): (ColumnMeaning | null)[] {
  const kinds = headings.map(kindOf);
  const has = (kind: Kind): boolean => kinds.includes(kind);
  const allOf = (kind: Kind, shape: RegExp): boolean =>
    rows.every((cells) => shape.test(cells[kinds.indexOf(kind)] ?? ''));
  const nameKinds: Kind[] = has('surname') ? ['givenName', 'name', 'fullName'] : ['fullName', 'name', 'givenName'];
  const nameKind = nameKinds.find(has);

  return kinds.map((kind, index): ColumnMeaning | null => {
    if (kind === 'surname') return nameKind === 'fullName' ? null : kind;
    if (!kind || kinds.indexOf(kind) !== index) return null;
    if (kind === 'givenName' || kind === 'name' || kind === 'fullName') return kind === nameKind ? 'name' : null;
    // A class that is only a letter needs its year, and a sheet's name says more than a year alone.
    if (kind === 'year') return (has('group') ? allOf('group', /^\p{L}?$/u) : sheetClass === null) ? 'group' : null;
    // Microsoft 365 calls an address a user name.
    if (kind === 'username' && allOf(kind, /@|^$/) && nameKind) return has('email') ? null : 'email';
    return kind;
  });
}
