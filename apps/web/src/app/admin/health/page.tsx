export { ChecksPage as default } from '../../../features/admin/checks/checks-page';
