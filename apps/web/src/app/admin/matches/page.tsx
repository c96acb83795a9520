export { LiveMatchesPage as default } from '../../../features/admin/live-matches';
