import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';

/** The bytes of ONNX Runtime's WebAssembly and of the two files in model/. */
export interface ModelFiles {
  readonly runtime: Uint8Array;
  readonly finder: Uint8Array;
  readonly faces: Uint8Array;
}

/** Runs a network on `count` pictures of three planes each. */
export type Network = (
  planes: Float32Array,
  count: number,
  height: number,
  width: number,
) => Promise<Float32Array>;

export interface Networks {
  readonly finder: Network;
  readonly faces: Network;
}

async function loadNetwork(model: Uint8Array): Promise<Network> {
  const session = await InferenceSession.create(model);
  return async (planes, count, height, width) => {
    const { answer } = await session.run({ pixels: new Tensor(planes, [count, 3, height, width]) });
    if (!(answer?.data instanceof Float32Array)) throw new Error('The dice model gave no answer.');
    return answer.data;
  };
}

export async function loadNetworks(files: ModelFiles): Promise<Networks> {
  env.wasm.wasmBinary = files.runtime;
  // The other cores belong to the party.
  env.wasm.numThreads = 1;
  env.logLevel = 'error';
  return { finder: await loadNetwork(files.finder), faces: await loadNetwork(files.faces) };
}
