import type { User as UserRow } from '@ludoteca/db';
import type { Account, JobData, ManagedUser, User } from '@ludoteca/protocol';
import { isAhead } from '@ludoteca/service-kit';

export function userOf({ id, name, guest, role, bot }: User): User {
  return { id, name, guest, role, bot };
}

/** Null once a ban has run out. */
export function banOf({ banReason, bannedUntil }: UserRow): ManagedUser['ban'] {
  if (banReason === null || (bannedUntil !== null && !isAhead(bannedUntil))) return null;
  return { reason: banReason, until: bannedUntil?.toISOString() ?? null };
}

export function pupilNamesOf({ pupil, name, realName, signInName }: UserRow): Account['pupil'] {
  return pupil ? { realName: realName ?? name, signInName: signInName ?? name } : null;
}

export function accountOf(user: UserRow): Account {
  return {
    ...userOf(user),
    pupil: pupilNamesOf(user),
    email: user.email,
    twoFactor: user.totpStep !== null,
    mutedUntil: isAhead(user.mutedUntil) ? user.mutedUntil.toISOString() : null,
    createdAt: user.createdAt.toISOString(),
  };
}

export function managedUserOf(user: UserRow): ManagedUser {
  return {
    ...accountOf(user),
    ban: banOf(user),
    points: { spendable: user.spendable, lifetime: user.lifetime },
    lastSeenAt: user.lastSeenAt.toISOString(),
  };
}

/** What other services are told. */
export function factsOf(user: UserRow): JobData<'user.changed'> {
  const ban = banOf(user);
  return {
    ...userOf(user),
    revision: user.revision,
    createdAt: user.createdAt.toISOString(),
    ban: ban && { until: ban.until },
    deleted: false,
  };
}
