import { titled } from '../../i18n/title';

export { SetUpPage as default } from '../../features/account/set-up-page';

export const generateMetadata = titled('account.setUp.title');
