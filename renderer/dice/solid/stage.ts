import { rattle } from '../clicks.ts';
import type { Size } from '../line-up.ts';
import type { Recording } from '../physics/recording.ts';
import { Stock } from '../physics/stock.ts';
import type { Flick, Throw } from '../throw.ts';
import type { Showing } from '../throw-queue.ts';
import { Canvases } from './canvases.ts';
import { DiceScene } from './dice-scene.ts';
import { Quality } from './quality.ts';

interface StageOptions {
  readonly holder: HTMLElement;
  readonly context: WebGL2RenderingContext;
  readonly size: Size;
  /** Keeps full quality, however slow the device. */
  readonly pinned: boolean;
  readonly onRest: (id: number) => void;
  readonly onGiveUp: () => void;
}

const hurriedSpeed = 2.5;
/** A recording's first frame is the dice in the hand. */
const firstFrameSeconds = 1 / 60;

/** Draws the scene while something in it moves, and not otherwise. */
export class Stage {
  private readonly canvases: Canvases;
  private readonly scene: DiceScene;
  private readonly stock: Stock;
  private readonly quality = new Quality();
  private size: Size;
  private showing: Showing = { roll: null, phase: 'placed', hurried: false };
  /** The throw that is in the air. */
  private flying: { readonly id: number; readonly recording: Recording; readonly gaps: number[] } | null =
    null;
  private seconds = 0;
  private speed = 1;
  private drawnAt = 0;
  private frame = 0;
  private hush = (): void => {};

  constructor(private readonly options: StageOptions) {
    this.size = options.size;
    this.scene = new DiceScene(options.size);
    this.canvases = new Canvases(options.context, this.scene);
    this.stock = new Stock(this.scene.floor, options.onGiveUp);
    options.holder.append(this.canvases.backdrop, this.canvases.dice);
  }

  /** Does now all that would make the first throw stutter. */
  async warmUp(): Promise<void> {
    await Promise.all([this.canvases.compile(), this.stock.started()]);
    this.scene.play({ id: 0, faces: [1] }, null);
    this.draw();
    this.scene.play(null, null);
  }

  resize(size: Size): void {
    if (size === this.size || size.width === 0 || size.height === 0) return;
    const { floor } = this.scene;
    this.size = size;
    this.scene.resize(size);
    if (this.scene.floor !== floor) this.stock.reshape(this.scene.floor);
    this.draw();
  }

  show(showing: Showing, flick: Flick | null): void {
    const before = this.showing;
    const { roll, phase, hurried } = showing;
    this.showing = showing;
    if (roll && phase === 'rolling' && roll.id !== before.roll?.id) {
      this.stop();
      this.stock.take(roll.faces.length, flick, (recording) => this.start(roll, recording));
    } else if (phase === 'placed' || roll?.id !== before.roll?.id) {
      this.stop();
      this.scene.play(roll, null);
      this.draw();
    } else if (phase === 'landed' || this.flying) {
      this.scene.dress(roll);
      if (hurried && this.speed === 1) this.pace();
      if (this.frame === 0) this.draw();
    }
  }

  dispose(): void {
    this.stop();
    this.stock.dispose();
    this.canvases.dispose();
  }

  private start(roll: Throw, recording: Recording): void {
    if (this.showing.phase !== 'rolling' || this.showing.roll?.id !== roll.id) return;
    this.scene.play(this.showing.roll, recording);
    this.flying = { id: roll.id, recording, gaps: [] };
    this.seconds = firstFrameSeconds;
    this.drawnAt = performance.now();
    this.frame = requestAnimationFrame(this.advance);
    this.draw();
    this.pace();
  }

  private pace(): void {
    this.speed = this.showing.hurried ? hurriedSpeed : 1;
    if (!this.flying) return;
    this.hush();
    this.hush = rattle(this.flying.recording.impacts, this.seconds, this.speed);
  }

  private stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.flying = null;
    this.hush();
  }

  private readonly advance = (now: number): void => {
    const gap = Math.max(0, now - this.drawnAt);
    this.drawnAt += gap;
    this.seconds += (gap / 1000) * this.speed;
    this.frame = this.seconds < this.scene.endsAt ? requestAnimationFrame(this.advance) : 0;
    this.draw();
    const { flying, options } = this;
    flying?.gaps.push(gap);
    if (!flying || this.seconds < this.scene.landsAt) return;
    this.flying = null;
    this.stock.fill();
    if (!options.pinned) this.quality.judge(flying.gaps);
    options.onRest(flying.id);
    if (this.quality.hopeless) options.onGiveUp();
  };

  private draw(): void {
    this.scene.seek(this.seconds);
    this.canvases.draw(this.size, this.frame === 0 ? 1 : this.quality.scale);
  }
}
