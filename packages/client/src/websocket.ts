export function openWebSocket(url: string, protocols: string[]): WebSocket {
  return new WebSocket(url, protocols);
}
