import { titled } from '../../../../i18n/title';

export { FirstRun as default } from '../../../../features/admin-brand/first-run';

export const generateMetadata = titled('account.setUp.title');
