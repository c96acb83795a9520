import { titled } from '../../../i18n/title';

export { ReturnPage as default } from '../../../features/sso/return-page';

export const generateMetadata = titled('account.signIn.title');
