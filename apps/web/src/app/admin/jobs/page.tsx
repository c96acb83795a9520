export { FailedJobsPage as default } from '../../../features/admin/failed-jobs';
