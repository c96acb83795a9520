import { titled } from '../../i18n/title';

export { SignInPage as default } from '../../features/account/sign-in-page';

export const generateMetadata = titled('account.signIn.title');
