import { type Announcement, api, type Club, isClosed } from '@ludoteca/protocol';
import { type App, type Caller, isOutage, isShutOut, mirroredBrand, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { originOf } from '../auth/visitor';
import { readProvider } from '../sso/settings';
import {
  announce,
  currentAnnouncements,
  editAnnouncement,
  listAnnouncements,
  removeAnnouncement,
} from './announcements';
import { invite, listInvitations, revokeInvitation } from './invitations';
import { signUpsByDay } from './sign-ups';
import { changeSwitches, inEffect, readSwitches } from './switches';

/** Play goes on while Postgres is away, and the site needs the switches for it. */
function inOutage<Value>(fallback: Value): (error: unknown) => Value | Promise<never> {
  return (error) => (isOutage(error) ? fallback : Promise.reject(error));
}

export function serveClub(app: App, accounts: Accounts): void {
  const { db, outbox, kit, config } = accounts;
  const admin = api.adminClub;

  const announcementsFor = async (caller: Caller | null): Promise<Announcement[]> =>
    (await isShutOut(kit, caller)) ? [] : currentAnnouncements(db);
  const ssoOffered = async (): Promise<Club['sso']> => {
    const provider = await readProvider(db);
    return provider && { name: provider.name, passwords: provider.passwords };
  };
  serve(app, api.club.get, async ({ caller }) => {
    const [switches, brand, sso, announcements] = await Promise.all([
      kit.switches.get(),
      mirroredBrand(kit.redis),
      ssoOffered().catch(inOutage(null)),
      announcementsFor(caller).catch(inOutage([])),
    ]);
    return {
      brand,
      sso,
      switches: inEffect(switches),
      closed: isClosed(switches),
      limits: {
        nameMaxLength: config.LUDOTECA_NAME_MAX_LENGTH,
        passwordMinLength: config.LUDOTECA_PASSWORD_MIN_LENGTH,
      },
      email: config.LUDOTECA_SMTP_URL !== undefined,
      announcements,
    };
  });

  serve(app, admin.switches, () => readSwitches(db));
  serve(app, admin.changeSwitches, ({ caller, body }) => changeSwitches(accounts, caller, body));
  serve(app, admin.signUps, async ({ query }) => ({ days: await signUpsByDay(db, query.days) }));

  serve(app, admin.announcements, async ({ query }) => {
    const { rows, nextCursor } = await listAnnouncements(db, query);
    return { announcements: rows, nextCursor };
  });
  serve(app, admin.announce, ({ caller, body }) => announce(outbox, caller, body));
  serve(app, admin.editAnnouncement, ({ caller, params, body }) => editAnnouncement(outbox, caller, params.id, body));
  serve(app, admin.removeAnnouncement, ({ caller, params, body }) =>
    removeAnnouncement(outbox, caller, params.id, body.reason),
  );

  serve(app, admin.invitations, async ({ query }) => {
    const { rows, nextCursor } = await listInvitations(db, query);
    return { invitations: rows, nextCursor };
  });
  serve(app, admin.invite, async ({ caller, body, request }) => {
    const invitation = await invite(db, caller, body);
    return { ...invitation, url: `${originOf(config, request)}/register#${invitation.code}` };
  });
  serve(app, admin.revokeInvitation, ({ caller, params, body }) =>
    revokeInvitation(db, caller, params.id, body.reason),
  );
}
