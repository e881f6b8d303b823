const RENEW_MS = 5000;

/** Renews a lease until `work` ends, so that it can be short although the work may be long. */
export async function renewing<Output>(
  renew: () => Promise<unknown>,
  work: Promise<Output>,
): Promise<Output> {
  let renewal: Promise<unknown> = Promise.resolve();
  // A renewal that fails is made up for by the next.
  const timer = setInterval(
    () => void (renewal = renewal.then(renew).catch(() => undefined)),
    RENEW_MS,
  ).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    await renewal;
  }
}
