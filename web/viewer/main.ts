import { compile, createSeedpath } from 'seedpath';
import { App } from './app';
import { consoleSession } from './console';
import { Stage } from './draw/stage';
import { byId } from './page/dom';
import { clearMessage, showError, showWarning } from './page/message';
import { Pool } from './work/pool';

function listenToPage(app: App): void {
  const box = byId<HTMLInputElement>('pasted');
  byId('paste').onsubmit = (event) => {
    event.preventDefault();
    if (app.paste(box.value)) box.value = '';
  };
  addEventListener('keydown', (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if (event.key === '/' && !typing) {
      event.preventDefault();
      box.focus();
    } else if (event.key === 'Escape' && byId('message').hasChildNodes()) {
      clearMessage();
    } else if (event.key === 'Escape' && !typing) {
      document.querySelector<HTMLElement>('#trail a:nth-last-child(2)')?.click();
    }
  });
  // A link to the place already shown changes no fragment, but should still bring the camera back.
  addEventListener('click', (event) => {
    if ((event.target as Element).closest('a')?.hash === location.hash) app.follow();
  });
  // On a phone, held either way, it would leave little room for the picture.
  if (matchMedia('(max-width: 720px), (max-height: 450px)').matches)
    byId<HTMLDetailsElement>('overlay').open = false;
}

async function start(): Promise<void> {
  const wasm = await compile();
  const sp = await createSeedpath({
    wasm,
    log: (entry) => {
      if (entry.level !== 'info') showWarning(entry.message);
    },
  });
  const stage = new Stage(byId<HTMLCanvasElement>('canvas'));
  const pool = new Pool(wasm, (done, total) => stage.showProgress(done, total));
  const app = new App(sp, pool, stage);
  Object.assign(window, { sp: consoleSession(app) });
  listenToPage(app);
  app.follow();
}

addEventListener('unhandledrejection', (event) => showError(event.reason));
void start();
