import type { User } from '@ludoteca/db';
import { api, HOLIDAY_DAYS_A_YEAR, type Holiday, Problem } from '@ludoteca/protocol';
import { type App, DAY_MS, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { editUser, type UserEdit } from '../users/edit';
import { getUser } from '../users/rows';

export function serveHolidays(app: App, accounts: Accounts): void {
  serve(app, api.holiday.get, async ({ caller }) => holidayOf(await getUser(accounts.db, caller.id)));
  serve(app, api.holiday.take, ({ caller, body }) =>
    editUser(accounts, caller.id, async (edit) => {
      await extendHoliday(edit, body.days);
      return holidayOf(edit.user);
    }),
  );
}

export function holidayOf({ holidayUntil, holidayDays, holidayYear }: User, now = new Date()): Holiday {
  return {
    until: holidayUntil && holidayUntil > now ? holidayUntil.toISOString() : null,
    daysLeft: HOLIDAY_DAYS_A_YEAR - (holidayYear === now.getUTCFullYear() ? holidayDays : 0),
  };
}

/** A day that has begun counts among those that the user has already, so asking twice costs nothing more. */
async function extendHoliday(edit: UserEdit, days: number): Promise<void> {
  const now = new Date();
  const end = Math.max(now.getTime(), edit.user.holidayUntil?.getTime() ?? 0);
  const added = days - Math.ceil((end - now.getTime()) / DAY_MS);
  if (added <= 0) return;
  const { daysLeft } = holidayOf(edit.user, now);
  if (added > daysLeft)
    throw new Problem(409, 'no-holiday-left', `Holiday days left this year: ${daysLeft}.`, {
      values: { limit: daysLeft },
    });
  await edit.update({
    holidayUntil: new Date(end + added * DAY_MS),
    holidayDays: HOLIDAY_DAYS_A_YEAR - daysLeft + added,
    holidayYear: now.getUTCFullYear(),
  });
}
