import { API_PREFIX, type Brand, type IconShape } from '@ludoteca/protocol';

export function iconUrl({ logo }: Brand, shape: IconShape): string {
  return logo ? `${API_PREFIX}/club/icons/${shape}?v=${logo}` : `/icons/${shape}.png`;
}
