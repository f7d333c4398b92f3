// A player's devices, and the private links that add one.
import type { DeviceList, LinkOpening, OpenedLink, PrivateLink } from '../generated/protocol';
import { request } from './api';

export function listDevices(token: string): Promise<DeviceList> {
  return request('GET', 'me/devices', undefined, token);
}

export function createLink(token: string): Promise<PrivateLink> {
  return request('POST', 'me/devices', undefined, token);
}

/** Takes the id of a device or of a link. */
export function removeDevice(token: string, id: string): Promise<null> {
  return request('DELETE', `me/devices/${id}`, undefined, token);
}

export function openLink(opening: LinkOpening): Promise<OpenedLink> {
  return request('POST', 'links', opening);
}
