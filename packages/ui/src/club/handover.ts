import { NOBODY, type User } from '@ludoteca/protocol';
import { hashKey, type Query, type QueryClient } from '@tanstack/react-query';
import { openQuestion } from '../overlays/confirm';
import { createStore } from '../store';
import { client } from './client';

export const ME_KEY = ['me'];

/** In each of the browser's stores: whose things it holds. */
const OWNER_KEY = 'ludoteca.owner';
/** Language, theme and sound suit the device as much as the person. */
const DEVICE_KEYS = ['ludoteca.settings'];

type Owner = Pick<User, 'id' | 'guest'> | null;

/** Goes up whenever the page must be built afresh, since its components may hold something of the last user's. */
export const handovers = createStore(0);

export const isPersonal = ({ meta }: Query): boolean => !meta?.impersonal;

/** However this tab learns who is signed in, it acts for them alone and drops what was anyone else's. */
export function followUser(queries: QueryClient): void {
  let shown: User | null | undefined;
  queries.getQueryCache().subscribe(({ query }) => {
    if (query.queryHash !== hashKey(ME_KEY)) return;
    const user: User | null | undefined = query.state.data;
    if (user === undefined || user === shown) return;
    const before = shown;
    shown = user;
    client.transport.expectedUser = user?.id ?? NOBODY;
    handOver('localStorage', user);
    const heldDrafts = handOver('sessionStorage', user);
    const hasLeft = before && before.id !== user?.id;
    if (hasLeft) {
      openQuestion.get()?.answer(null);
      queries.getMutationCache().clear();
      void queries.resetQueries({ predicate: isPersonal });
    }
    if (hasLeft || heldDrafts) handovers.set(handovers.get() + 1);
    // Some were answered for nobody, and some refused while this tab was behind the cookie.
    if (before !== undefined && before?.id !== user?.id) {
      void queries.invalidateQueries({ predicate: (other) => other !== query }, { cancelRefetch: false });
    }
  });
}

/** Calls back when another tab of this browser finds that the user has changed. Gives the function that stops. */
export function onHandoverElsewhere(listener: () => void): () => void {
  const hear = ({ key }: StorageEvent): void => void (key === OWNER_KEY && listener());
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}

/** Says whether anything had to go. A guest who signs in is the same person, and keeps their drafts. */
function handOver(name: 'localStorage' | 'sessionStorage', user: User | null): boolean {
  try {
    const storage = window[name];
    const owner: Owner = JSON.parse(storage.getItem(OWNER_KEY) ?? 'null');
    const hasLeft = owner && owner.id !== user?.id && !(owner.guest && user);
    const leftovers = hasLeft ? Object.keys(storage).filter((key) => ![OWNER_KEY, ...DEVICE_KEYS].includes(key)) : [];
    for (const key of leftovers) storage.removeItem(key);
    storage.setItem(OWNER_KEY, JSON.stringify(user && ({ id: user.id, guest: user.guest } satisfies Owner)));
    return leftovers.length > 0;
  } catch {
    // A browser may forbid storage, and then holds nothing.
    return false;
  }
}
