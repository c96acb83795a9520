import type { JobHandlers } from '@ludoteca/service-kit';
import type { Accounts } from './accounts';
import { storeAudit } from './audit/log';
import { tellOfAnnouncement, tellOfTournament } from './notices/club';
import { tell } from './notices/inbox';
import { takeBackResult, tellOfPause, tellOfResult, tellOfTurns } from './notices/matches';
import { payMatch, voidMatch } from './points/ledger';
import { raiseAnnouncement, raiseResult, raiseTournament } from './webhooks/events';

export function jobHandlers(accounts: Accounts): JobHandlers {
  const { db } = accounts;
  return {
    'match.awaiting': (job) => tellOfTurns(accounts, job),
    'match.paused': (job) => tellOfPause(accounts, job),
    async 'match.settled'(job) {
      await payMatch(db, { matchId: job.match.id, game: job.match.game, payouts: job.payouts });
      await tellOfResult(accounts, job);
      await raiseResult(accounts, job);
    },
    async 'match.voided'(job) {
      await voidMatch(db, job);
      await takeBackResult(accounts, job.matchId);
    },
    'notice.sent': ({ at, ...word }) => tell(accounts, { ...word, rank: at, gist: `${word.news?.type} ${at}` }),
    async 'tournament.reached'(job) {
      await tellOfTournament(accounts, job);
      await raiseTournament(accounts, job);
    },
    async 'announcement.changed'(job) {
      await tellOfAnnouncement(accounts, job);
      if (job.isNew) await raiseAnnouncement(accounts, job.id);
    },
    'audit.recorded': (record) => storeAudit(db, record),
  };
}
