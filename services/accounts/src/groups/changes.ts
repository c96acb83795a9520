import type { ClassSettings, Joining } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';
import { ensureClass, ensureNotArchived } from './access';
import type { GroupEdit } from './edit';
import { settingsOf } from './settings';
import { ensureFitToShow, ensureNameFree, ensureTeam } from './teams';

interface Changes {
  name?: string;
  description?: string;
  settings?: Partial<ClassSettings>;
  joining?: Joining;
  reason?: string;
}

export async function changeGroup(edit: GroupEdit, caller: UserCard, { reason, ...changes }: Changes): Promise<void> {
  const { settings, joining, ...words } = changes;
  const { group } = edit;
  if (settings) ensureClass(group);
  if (joining) ensureTeam(group);
  if (group.kind === 'team') {
    await ensureFitToShow(edit.accounts, caller, words);
    if (words.name) await ensureNameFree(edit.tx, words.name, group.id);
  }
  await edit.update({ ...words, settings: settings ? { ...settingsOf(group), ...settings } : joining && { joining } });
  if (settings?.playStopped) await stopPlay(edit);
  await edit.audit(caller, { action: 'group.change', reason, details: changes });
}

async function stopPlay({ tx, addJob, group }: GroupEdit): Promise<void> {
  ensureNotArchived(group);
  const pupils = await tx.membership.findMany({ where: { groupId: group.id, user: { pupil: true } } });
  await addJob('play.stopped', { userIds: pupils.map(({ userId }) => userId), at: Date.now() });
}
