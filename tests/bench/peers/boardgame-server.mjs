import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

// The game of packages/games/counter, in memory, with no undo history.
const counter = {
  name: 'counter',
  disableUndo: true,
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => ({ count: G.count + 1 }) },
};

const server = Server({ games: [counter], origins: [] });
// `run` takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, onListening) => listen(port, '127.0.0.1', onListening);
await server.run(Number(process.argv[2]));
console.log('Ready');
