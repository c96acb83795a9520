import { api } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { runGroup } from './edit';
import { passwordSheet, signInCards } from './sign-in-cards';
import { archiveClass, deleteClass, deletePupil, moveUp } from './year-end';

export function serveRosters(app: App, accounts: Accounts): void {
  const routes = api.rosters;

  serve(app, routes.cards, async (call) => {
    const cards = await signInCards(accounts, call);
    return { cards, sheet: passwordSheet(cards) };
  });
  serve(app, routes.deletePupil, ({ caller, params: { id, userId }, body }) =>
    runGroup(accounts, caller, id, (edit) => deletePupil(edit, caller, userId, body.reason)),
  );
  serve(app, routes.archive, ({ caller, params, body }) =>
    runGroup(accounts, caller, params.id, (edit) => archiveClass(edit, caller, body)),
  );
  serve(app, routes.moveUp, ({ caller, params, body }) =>
    runGroup(accounts, caller, params.id, (edit) => moveUp(edit, caller, body)),
  );
  serve(app, routes.delete, ({ caller, params, body }) => deleteClass(accounts, caller, params.id, body.reason));
}
