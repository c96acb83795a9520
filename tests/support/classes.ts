import type { NewPupil } from '@ludoteca/protocol';
import type { ClubAccess, Player } from './club-access';

export interface TestClass {
  id: string;
  leader: Player;
  pupils: (NewPupil & Pick<Player, 'token' | 'client'>)[];
}

/** A class with a new leader, and a pupil of each real name, all signed in. */
export async function classOf(club: ClubAccess, admin: Player, realNames: string[]): Promise<TestClass> {
  const leader = await club.register();
  const { id } = await admin.client.adminGroups.create({ name: `Class of ${leader.name}`, kind: 'class' });
  await admin.client.groups.setMember({ id, userId: leader.id, role: 'leader' });
  const made = await leader.client.groups.addPupils({ id, pupils: realNames.map((realName) => ({ realName })) });
  const pupils: TestClass['pupils'] = [];
  for (const pupil of made.pupils) {
    const client = club.visitor();
    const { token } = await client.auth.login(pupil);
    pupils.push({ ...pupil, token, client });
  }
  return { id, leader, pupils };
}
