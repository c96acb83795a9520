import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasSource, Container, Matrix, type Renderer, Sprite, Texture } from 'pixi.js';
import { VIEW_WIDTH } from '../../rules/arena';
import { VIEW_HEIGHT } from '../art/backdrop';
import { multiply, type Picture, type Piece } from '../art/piece';

const MAX_RESOLUTION = 2;
const MIN_RESOLUTION = 0.5;
/** When this many frames in a row are slow, as without a graphics card, the picture gets coarser. */
const SLOW_FRAMES = 12;
const SLOW_MS = 40;
/** After this many quick ones, it gets finer again. */
const QUICK_FRAMES = 300;
const QUICK_MS = 20;
const QUALITY_STEP = 0.8;

/** Draws lists of pieces with PixiJS, from a pool of sprites. */
export class PieceRenderer {
  private readonly stage = new Container();
  private readonly sprites: Sprite[] = [];
  private readonly textures = new Map<Picture, Texture>();
  private readonly matrix = new Matrix();
  private quality = 1;
  private slowFrames = 0;
  private quickFrames = 0;
  private lastMs = 0;

  private constructor(
    private readonly renderer: Renderer,
    private readonly host: HTMLElement,
  ) {}

  static async open(host: HTMLElement): Promise<PieceRenderer> {
    const size = { width: VIEW_WIDTH, height: VIEW_HEIGHT };
    const renderer = await autoDetectRenderer({ ...size, preference: 'webgl', background: '#140c1e' });
    // Taps and keys are the page's business; PixiJS would otherwise watch the pointer on every frame.
    renderer.events?.setTargetElement(null as unknown as HTMLElement);
    renderer.canvas.style.cssText = 'width:100%;height:100%;display:block';
    host.append(renderer.canvas);
    return new PieceRenderer(renderer, host);
  }

  draw(pieces: readonly Piece[], nowMs: number): void {
    this.fit(nowMs);
    while (this.sprites.length < pieces.length) this.sprites.push(this.stage.addChild(new Sprite()));
    this.sprites.forEach((sprite, at) => {
      const piece = pieces[at];
      sprite.visible = piece !== undefined;
      if (!piece) return;
      sprite.texture = this.textureOf(piece.picture);
      sprite.alpha = piece.alpha ?? 1;
      const [a, b, c, d, x, y] = multiply(piece.matrix, piece.picture.frame);
      sprite.setFromMatrix(this.matrix.set(a, b, c, d, x, y));
    });
    this.renderer.render(this.stage);
  }

  close(): void {
    this.stage.destroy({ children: true });
    for (const texture of this.textures.values()) texture.destroy(true);
    this.renderer.destroy({ removeView: true });
  }

  private textureOf(picture: Picture): Texture {
    const texture =
      this.textures.get(picture) ??
      new Texture({
        source: new CanvasSource({
          resource: picture.canvas,
          scaleMode: picture.pixelated ? 'nearest' : 'linear',
          // Parts are painted at several times their size, and would shimmer without.
          autoGenerateMipmaps: !picture.pixelated && picture.frame[0] < 0.5,
        }),
      });
    this.textures.set(picture, texture);
    return texture;
  }

  private fit(nowMs: number): void {
    this.slowFrames = nowMs - this.lastMs > SLOW_MS ? this.slowFrames + 1 : 0;
    this.quickFrames = nowMs - this.lastMs < QUICK_MS ? this.quickFrames + 1 : 0;
    this.lastMs = nowMs;
    if (this.slowFrames === SLOW_FRAMES || this.quickFrames === QUICK_FRAMES) {
      const wanted = this.slowFrames > 0 ? this.quality * QUALITY_STEP : this.quality / QUALITY_STEP;
      this.quality = Math.min(1, Math.max(MIN_RESOLUTION / MAX_RESOLUTION, wanted));
      [this.slowFrames, this.quickFrames] = [0, 0];
    }
    const sharp = Math.min(MAX_RESOLUTION, (this.host.clientWidth * devicePixelRatio) / VIEW_WIDTH);
    const resolution = Math.ceil(Math.max(MIN_RESOLUTION, sharp * this.quality) * 20) / 20;
    if (resolution !== this.renderer.resolution) this.renderer.resize(VIEW_WIDTH, VIEW_HEIGHT, resolution);
  }
}
