import { titled } from '../../i18n/title';

export { WatchPage as default } from '../../features/watch/watch-page';

export const generateMetadata = titled('watch.title');
