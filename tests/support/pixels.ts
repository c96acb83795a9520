import type { Page } from 'playwright-core';

/** How many pixels of the page's first canvas have a colour, given as `#rrggbb`. */
export async function pixelsOf(page: Page, colour: string): Promise<number> {
  const clip = await page.locator('canvas').first().boundingBox();
  if (!clip) return 0;
  const picture = await page.screenshot({ clip });
  return page.evaluate(
    async ({ bytes, wanted }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      if (!pen) throw new Error('This browser cannot draw offscreen.');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (wanted.every((value, channel) => Math.abs((data[at + channel] ?? 0) - value) < 10)) count++;
      }
      return count;
    },
    { bytes: picture.toString('base64'), wanted: [...Buffer.from(colour.slice(1), 'hex')] },
  );
}
