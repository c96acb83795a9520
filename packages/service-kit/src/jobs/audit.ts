import { randomUUID } from 'node:crypto';
import type { JobData } from '@ludoteca/protocol';

type AuditRecord = JobData<'audit.recorded'>;

/** The data of an `audit.recorded` job, for something that a member of staff is doing now. */
export function auditRecord(actor: { id: string }, record: Omit<AuditRecord, 'id' | 'at' | 'actorId'>): AuditRecord {
  return { id: randomUUID(), at: new Date().toISOString(), actorId: actor.id, ...record };
}
