import { titled } from '../../i18n/title';

export { SettingsPage as default } from '../../features/settings/settings-page';

export const generateMetadata = titled('settings.title');
