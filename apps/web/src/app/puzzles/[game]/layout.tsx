export { default } from '../../games/[game]/layout';
