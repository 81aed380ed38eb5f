// Watches any page's WebGL from outside, so that ours and another library's are measured alike.
{
  const gl = WebGL2RenderingContext.prototype;
  const meter = { draws: 0, live: { Buffer: 0, Texture: 0, VertexArray: 0, Program: 0 }, onDraw: null };
  window.meter = meter;

  const after = (name, note) => {
    const original = gl[name];
    gl[name] = function (...args) {
      const result = original.apply(this, args);
      note(this);
      return result;
    };
  };
  for (const name of ['drawElements', 'drawArrays']) {
    after(name, (context) => {
      meter.context = context;
      meter.draws += 1;
      meter.onDraw?.();
    });
  }
  for (const kind of Object.keys(meter.live)) {
    after(`create${kind}`, () => meter.live[kind]++);
    after(`delete${kind}`, () => meter.live[kind]--);
  }

  /** Reading a pixel back waits until the frame has really been drawn. */
  meter.finish = () => {
    const { context } = meter;
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  };

  const requestFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      const [start, draws] = [performance.now(), meter.draws];
      callback(now);
      if (!meter.frames || meter.draws === draws) return;
      meter.finish();
      meter.frames.push(performance.now() - start);
    });

  /** Times `ask` to its first finished frame, then each frame until the promise that it returns is settled. */
  meter.time = async (ask, start = performance.now()) => {
    const drawn = new Promise((resolve) => {
      meter.onDraw = resolve;
    });
    const landed = ask();
    await drawn;
    meter.finish();
    const firstFrameMs = performance.now() - start;
    const frames = [];
    Object.assign(meter, { onDraw: null, frames });
    await landed;
    meter.frames = null;
    return { firstFrameMs, frames };
  };
}
