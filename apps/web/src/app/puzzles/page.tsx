import { titled } from '../../i18n/title';

export { PuzzlesPage as default } from '../../features/puzzles/puzzles-page';

export const generateMetadata = titled('puzzles.title');
