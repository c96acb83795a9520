import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

// The games of packages/games/counter and packages/games/dots, as Colyseus would have them.

/** Messages and no patches, which is the quickest that Colyseus offers a turn game. */
class Counter extends Room {
  maxClients = 2;
  count = 0;

  onCreate() {
    this.patchRate = null;
    this.onMessage('add', (client) => {
      if (client === this.clients[this.count % 2]) this.broadcast('count', ++this.count);
    });
  }
}

const Dot = schema({ x: t.int32() }, 'Dot');
const Line = schema({ dots: t.array(Dot) }, 'Line');

/** 60 steps and 20 patches a second. Only positions are synchronised. */
class Dots extends Room {
  maxClients = 4;
  state = new Line();
  inputs = [0, 0, 0, 0];
  speeds = [0, 0, 0, 0];

  onCreate() {
    for (const _ of this.inputs) this.state.dots.push(new Dot({ x: 0 }));
    this.onMessage('input', (client, input) => {
      this.inputs[this.clients.indexOf(client)] = input & 3;
    });
    this.setTimestep(() => {
      this.state.dots.forEach((dot, seat) => {
        const input = this.inputs[seat];
        this.speeds[seat] += (input & 2 ? 16 : 0) - (input & 1 ? 16 : 0) - Math.trunc(this.speeds[seat] / 8);
        dot.x += this.speeds[seat];
      });
    }, 1000 / 60);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('counter', Counter);
server.define('dots', Dots);
await server.listen(Number(process.argv[2]), '127.0.0.1');
console.log('Ready');
