// What every page does: it shows its errors, and keeps the site for when there is no network.
import { browserLanguage } from './languages';
import { notify } from './notices';
import { Refusal } from './refusal';

export function showError(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  notify(error instanceof Refusal ? cause : `Something went wrong: ${cause}`, { isTrouble: true });
}

/** The rest of the site is fetched only after `start`, so that it cannot hold that up. */
export function startPage(start: () => Promise<void>): void {
  addEventListener('unhandledrejection', (event) => {
    showError(event.reason);
    if (event.reason instanceof Refusal) event.preventDefault();
  });
  addEventListener('error', (event) => {
    if (event.error) showError(event.error);
    if (event.error instanceof Refusal) event.preventDefault();
  });
  void start().finally(() => {
    keepOffline().catch((error: unknown) => console.info('The site is not kept offline:', error));
  });
}

async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let isKept = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    const reload = () => location.reload();
    if (isKept) notify('A new version is ready.', { topic: 'version', action: ['Reload', reload] });
    isKept = true;
  });
  const script = `service-worker.js?language=${browserLanguage()}`;
  const registration = await workers.register(script, { updateViaCache: 'none' });
  await registration.update();
}
