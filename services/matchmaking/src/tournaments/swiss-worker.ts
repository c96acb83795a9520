export { pairRound as default } from '@ludoteca/swiss';
