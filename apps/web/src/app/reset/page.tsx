import { titled } from '../../i18n/title';

export { ResetPage as default } from '../../features/account/reset-page';

export const generateMetadata = titled('account.reset.title');
