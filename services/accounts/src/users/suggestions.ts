import type { User } from '@ludoteca/db';
import { classesOf, isSheltered, maySee, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { searchForm, searchTermsOf } from './names';
import { findMembersByName } from './search';
import { banOf } from './views';

const SUGGESTIONS = 20;
const PAGE = 100;
/** In a school most names belong to pupils whom the viewer may not see. Past this many pages, they must type more. */
const MAX_PAGES = 10;

/** Members whom the viewer may see, by their public names alone: a hit on a real name would give it away. */
export async function suggestUsers(accounts: Accounts, viewer: UserCard, search: string): Promise<User[]> {
  const prefix = searchForm(search);
  const found: User[] = [];
  if (prefix === '') return found;
  for await (const users of candidates(accounts, viewer, search)) {
    const cards = await accounts.kit.signIns.cards(users.map(({ id }) => id));
    for (const user of users) {
      const card = cards.get(user.id);
      const isHit = searchTermsOf(user.name).some((term) => term.startsWith(prefix));
      if (isHit && !banOf(user) && (card ? maySee(viewer, card) : !user.pupil)) found.push(user);
    }
    if (found.length >= SUGGESTIONS) break;
  }
  return found.slice(0, SUGGESTIONS);
}

async function* candidates({ db }: Accounts, viewer: UserCard, search: string): AsyncGenerator<User[]> {
  if (isSheltered(viewer)) {
    const where = { memberships: { some: { groupId: { in: classesOf(viewer) } } } };
    yield await db.user.findMany({ where, orderBy: { nameKey: 'asc' } });
    return;
  }
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES; page++) {
    const { rows, nextCursor } = await findMembersByName(db, { search, filter: 'all', limit: PAGE, cursor });
    yield rows;
    if (nextCursor === null) return;
    cursor = nextCursor;
  }
}
