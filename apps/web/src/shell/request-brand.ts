import { BRAND_HEADER, type Brand, DEFAULT_BRAND } from '@ludoteca/protocol';
import { headers } from 'next/headers';

/** On the server: the club's name and look, as the gateway sent them with this request. */
export async function requestBrand(): Promise<Brand> {
  const sent = (await headers()).get(BRAND_HEADER);
  return sent ? JSON.parse(Buffer.from(sent, 'base64').toString()) : DEFAULT_BRAND;
}
