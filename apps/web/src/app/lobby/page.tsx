import { titled } from '../../i18n/title';

export { LobbyPage as default } from '../../features/lobby/lobby-page';

export const generateMetadata = titled('lobby.title');
