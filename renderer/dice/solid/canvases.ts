import { WebGLRenderer } from 'three';
import type { Size } from '../line-up.ts';
import type { DiceScene } from './dice-scene.ts';
import { fullPixelRatio } from './quality.ts';
import { backdropLayer } from './tray.ts';

/** Two canvases, one over the other: the tray, drawn once for each size, and the dice, drawn each frame. */
export class Canvases {
  readonly backdrop = document.createElement('canvas');
  readonly dice: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private backdropFor = '';

  constructor(
    context: WebGL2RenderingContext,
    private readonly scene: DiceScene,
  ) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.setClearAlpha(0);
    this.dice = this.renderer.domElement;
  }

  /** Where the browser can, this leaves the page free to show a bell meanwhile. */
  async compile(): Promise<void> {
    const { renderer, scene } = this;
    if (renderer.extensions.has('KHR_parallel_shader_compile'))
      await renderer.compileAsync(scene, scene.camera);
    else renderer.compile(scene, scene.camera);
  }

  /** `scale` lowers the resolution of the dice alone. */
  draw(size: Size, scale: number): void {
    const { camera } = this.scene;
    const ratio = fullPixelRatio(size, devicePixelRatio);
    const shape = `${size.width} ${size.height} ${ratio}`;
    if (shape !== this.backdropFor) {
      this.backdropFor = shape;
      camera.layers.set(backdropLayer);
      this.render(size, ratio);
      camera.layers.set(0);
      this.backdrop.width = this.dice.width;
      this.backdrop.height = this.dice.height;
      this.backdrop.getContext('2d')?.drawImage(this.dice, 0, 0);
    }
    this.render(size, ratio * scale);
  }

  dispose(): void {
    this.backdrop.remove();
    this.dice.remove();
    this.renderer.dispose();
  }

  private render(size: Size, ratio: number): void {
    const [width, height] = [Math.ceil(size.width * ratio), Math.ceil(size.height * ratio)];
    if (this.dice.width !== width || this.dice.height !== height) this.renderer.setSize(width, height, false);
    this.renderer.render(this.scene, this.scene.camera);
  }
}
