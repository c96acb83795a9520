import type { GameServer } from '@ludoteca/engine';
import { blackDieBot } from '../bots/black-die';
import { expertBot } from '../bots/expert';
import { predictionBot } from '../bots/prediction';
import { randomBot } from '../bots/random';

export default {
  bots: { random: randomBot, prediction: predictionBot, 'black-die': blackDieBot, expert: expertBot },
} satisfies GameServer;
