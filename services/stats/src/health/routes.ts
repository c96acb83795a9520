import { api, type FailedJob, SERVICES, type Service } from '@ludoteca/protocol';
import { type App, auditRecord, type Kit, notFound, serve, weakRedisSettings } from '@ludoteca/service-kit';
import type { Stats } from '../stats';
import { activityOf } from './activity';

const CONSUMERS = SERVICES.filter((service) => service !== 'gateway');
const FAILED_JOBS_SHOWN = 100;

export function serveHealth(app: App, { kit, db }: Stats): void {
  serve(app, api.adminHealth.activity, async ({ query }) => ({
    liveMatches: await kit.matches.count('active'),
    ...(await activityOf(db, query.days)),
  }));

  serve(app, api.adminHealth.health, async () => ({
    processes: (await kit.health.processes()).map((report) => ({
      ...report,
      startedAt: new Date(report.startedAt).toISOString(),
    })),
    queues: await Promise.all(
      CONSUMERS.map(async (service) => {
        const queue = kit.jobs.queue(service);
        return { service, waiting: await queue.count(), failed: await queue.getFailedCount() };
      }),
    ),
    weakRedisSettings: [...new Set((await kit.matches.servers.each(weakRedisSettings)).flat())],
  }));

  serve(app, api.adminHealth.failedJobs, async () => {
    const jobs = await Promise.all(CONSUMERS.map((service) => failedJobsOf(kit, service)));
    return { jobs: jobs.flat().sort((a, b) => b.failedAt.localeCompare(a.failedAt)) };
  });

  serve(app, api.adminHealth.retryJob, async ({ params: { service: name, id }, body: { reason = null }, caller }) => {
    const service = CONSUMERS.find((consumer) => consumer === name);
    const queue = service && kit.jobs.queue(service);
    const job = (await queue?.getJobState(id)) === 'failed' && (await queue?.getJob(id));
    if (!job) throw notFound('failed job');
    await job.retry();
    const target = { type: 'job', id: `${service}/${id}` };
    await kit.jobs.publish('audit.recorded', auditRecord(caller, { action: 'job.retry', target, reason }));
  });
}

async function failedJobsOf(kit: Kit, service: Service): Promise<FailedJob[]> {
  const jobs = await kit.jobs.queue(service).getFailed(0, FAILED_JOBS_SHOWN - 1);
  return jobs.map(({ id = '', name, attemptsMade, failedReason = '', finishedOn = 0 }) => ({
    id,
    service,
    name,
    attempts: attemptsMade,
    error: failedReason.slice(0, 1000),
    failedAt: new Date(finishedOn).toISOString(),
  }));
}
