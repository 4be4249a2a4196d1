/** Fetches one of the library's own files. A failure names the file. */
export async function download(url: URL): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `HTTP ${response.status}` : 'the network or CORS refused';
  throw new Error(`Could not download ${url.href}: ${cause}.`);
}

const started = new Map<string, Promise<unknown>>();

/** Starts a job unless it is running or done. One that failed can be started again. */
export function once<T>(name: string, job: () => Promise<T>): Promise<T> {
  let running = started.get(name) as Promise<T> | undefined;
  if (!running) {
    running = job();
    started.set(name, running);
    running.catch(() => started.delete(name));
  }
  return running;
}
