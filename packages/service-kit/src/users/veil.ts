import { ANONYMOUS } from '@ludoteca/protocol';
import { notFound } from '../http/errors';
import type { UserCard } from './card';
import { maySee } from './sight';
import type { SignIns } from './sign-ins';

// Users are found by the look of their ids, not by what a route declares, so there is nothing for a new route to forget.
const IDS = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}/g;
const NAME_FIELD = /name$/i;

/** Takes out of some data whatever should not exist at all for the viewer. Null leaves nothing to send. */
export type Omission<Data = never> = (data: Data, mentionsHidden: (part: unknown) => boolean) => unknown;

/** Every reply and socket message passes through this, which applies `sightOf` to each user that it mentions. */
export class Veil {
  /** One text often goes to many sockets in a row, and its users are looked up once for them all. */
  private latest: { text: string; ids: string[]; users?: Promise<UserCard[]> } | undefined;

  constructor(private readonly signIns: SignIns) {}

  /** The JSON as the viewer may have it. It gives no promise when there is nobody to look up. */
  draw(viewer: UserCard | null, text: string, omit?: Omission): string | Promise<string | null> {
    if (this.latest?.text !== text) {
      this.latest = { text, ids: [...new Set(text.match(IDS))] };
      queueMicrotask(() => {
        this.latest = undefined;
      });
    }
    const { latest } = this;
    if (latest.ids.every((id) => id === viewer?.id)) return text;
    latest.users ??= this.signIns.usersAmong(latest.ids);
    return latest.users.then((users) => {
      const hiddenIds = users.filter((user) => !maySee(viewer, user)).map(({ id }) => id);
      return hiddenIds.length > 0 ? conceal(text, hiddenIds, omit) : text;
    });
  }

  /** Throws as if there were no such thing, when it is about a user whom the viewer may not see. */
  async ensureSeen(viewer: UserCard | null, userIds: readonly string[], thing = 'user'): Promise<void> {
    const others = userIds.filter((id) => id !== viewer?.id);
    const users = others.length > 0 ? await this.signIns.usersAmong(others) : [];
    if (!users.every((user) => maySee(viewer, user))) throw notFound(thing);
  }
}

/** A hidden user's id gives way to one that holds only within this text, and any name beside it to `Anonymous`. */
function conceal(text: string, hiddenIds: readonly string[], omit?: Omission): string | null {
  const aliases = new Map(hiddenIds.map((id, index) => [id, `hidden-${index + 1}`]));
  const mentionsHidden = (part: unknown): boolean =>
    (JSON.stringify(part).match(IDS) ?? []).some((id) => aliases.has(id));
  const data = JSON.parse(text) as never;
  const kept = omit ? omit(data, mentionsHidden) : data;
  if (kept === null) return null;
  const nameless = JSON.stringify(kept, function (this: object, key, value: unknown) {
    const isName = typeof value === 'string' && NAME_FIELD.test(key);
    return isName && Object.values(this).some((field) => aliases.has(field)) ? ANONYMOUS : value;
  });
  return nameless.replace(IDS, (id) => aliases.get(id) ?? id);
}
