import { hasServiceWorkers } from './registration.js';

export type Obstacle = 'insecure' | 'notInstalled' | 'unsupported' | 'denied';

/** Only iOS and iPadOS have `standalone` and a touch screen. It is false outside the home screen. */
const isAppleTab = (): boolean =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** Why this browser cannot be sent notices, if it cannot. */
export function obstacleToPush(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!hasServiceWorkers || typeof PushManager === 'undefined' || typeof Notification === 'undefined')
    return isAppleTab() ? 'notInstalled' : 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}
