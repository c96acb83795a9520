import type { SignInCard } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';
import { csvText } from '@ludoteca/service-kit/csv';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { issuedPasswordOf, issuePassword } from '../auth/issued-passwords';
import { replacePassword } from '../auth/reset';
import { readProvider } from '../sso/settings';
import { classRunBy, editPupil } from './pupils';

interface CardsCall {
  caller: UserCard;
  params: { id: string };
  body: { renew: boolean; reason?: string };
}

export async function signInCards(accounts: Accounts, { caller, params, body }: CardsCall): Promise<SignInCard[]> {
  const { db } = accounts;
  const { id } = await classRunBy(accounts, caller, params.id);
  await audit(db, caller, { action: 'group.sign-in-cards', target: { type: 'group', id }, reason: body.reason });
  const cards: SignInCard[] = [];
  // A pupil who signs in with the provider needs no card, and a new password would unlink them.
  const identities = { none: { issuer: (await readProvider(db))?.issuer ?? '' } };
  const where = { pupil: true, memberships: { some: { groupId: id } }, identities };
  for (const pupil of await db.user.findMany({ where })) {
    let password = await issuedPasswordOf(accounts, pupil);
    if (password === null && body.renew) {
      const issued = await issuePassword(accounts);
      password = await editPupil(
        accounts,
        { caller, params: { id, userId: pupil.id }, body },
        'pupil.password',
        async (edit) => {
          // After a double click, both sheets must have the same password.
          const meanwhile = await issuedPasswordOf(accounts, edit.user);
          if (meanwhile === null) await replacePassword(edit, issued.passwordHash);
          return meanwhile ?? issued.password;
        },
      );
    }
    cards.push({
      id: pupil.id,
      name: pupil.signInName ?? pupil.name,
      realName: pupil.realName ?? pupil.name,
      password,
    });
  }
  return cards.sort((a, b) => a.realName.localeCompare(b.realName));
}

/**
 * A spreadsheet would run a password such as `-gato-negro-`, and shows the apostrophe that usually stops that. A space
 * stops it too, does not show on paper, and is forgiven at sign-in.
 */
export function passwordSheet(rows: readonly { password: string | null }[]): string {
  const printable = rows.map((row) => ({ ...row, password: row.password?.replace(/^(?=[^\p{L}\p{N}])/u, ' ') }));
  return csvText(['name', 'password', 'email', 'realName', 'group'], printable);
}
