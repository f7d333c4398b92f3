// Firefox, through Puppeteer and WebDriver BiDi: $FIREFOX, else the one on the PATH.
import puppeteer from 'puppeteer-core';
import { required } from '../programs';
import type { Driver } from './driver';
import { drivePage } from './page-driver';

const NO_CALLING_OUT = {
  // The tests use 127.0.0.1, so this stops whatever the rest have missed.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX || required('firefox-esr', 'firefox'),
    timeout: 0,
    // Without this, a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...NO_CALLING_OUT,
      'intl.accept_languages': 'en-GB',
      'ui.prefersReducedMotion': 1,
      // Spare processes only slow the start.
      'dom.ipc.processPrelaunch.enabled': false,
    },
  });
  const [page = await browser.newPage()] = await browser.pages();
  return {
    ...drivePage(page),
    resize: (viewport) => page.setViewport(viewport),
    close: () => browser.close(),
  };
}
