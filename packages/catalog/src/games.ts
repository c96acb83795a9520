/** The club's games, in the order that the site shows them. Each is the folder `packages/games/<id>`. */
export const GAME_IDS: readonly string[] = ['chess', 'rummi', 'ostrich', 'submarine', 'fighter'];

/** Games without a screen that keep the contract honest. Only `LUDOTECA_TEST_GAMES=true` offers them. */
export const TEST_GAME_IDS: readonly string[] = ['trio', 'dots', 'counter'];
