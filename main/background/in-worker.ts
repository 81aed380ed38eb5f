import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Jobs, runJob } from './jobs.ts';

/** Does a job on a thread of its own. Where no thread will start, it is done on this one. */
export async function inWorker<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  try {
    const worker = new Worker(join(import.meta.dirname, 'worker.js'), {
      workerData: { name, args },
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    const [result] = await once(worker, 'message');
    await worker.terminate();
    return result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    console.error(error);
    return await runJob(name, args);
  }
}
