import NodeWebSocket from 'ws';

// Node 20 has no WebSocket of its own.
export function openWebSocket(url: string, protocols: string[]): WebSocket {
  return new NodeWebSocket(url, protocols) as unknown as WebSocket;
}
