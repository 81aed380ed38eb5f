import { setTimeout as pause } from 'node:timers/promises';
import { BrowserWindow } from 'electron';
import { webPreferences } from './guard.ts';

/** Opens a page in a real window, and waits until it names one of the self-test's guests. */
export async function checkInWindow(url: string): Promise<void> {
  const window = new BrowserWindow({ webPreferences });
  try {
    await window.loadURL(url);
    for (let tries = 0; tries < 300; tries++) {
      if (await window.webContents.executeJavaScript('document.body.textContent.includes("Sample")')) return;
      await pause(100);
    }
    throw new Error(`${url}: no guests`);
  } finally {
    window.destroy();
  }
}
