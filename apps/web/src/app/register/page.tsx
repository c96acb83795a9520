import { titled } from '../../i18n/title';

export { RegisterPage as default } from '../../features/account/register-page';

export const generateMetadata = titled('account.register.title');
