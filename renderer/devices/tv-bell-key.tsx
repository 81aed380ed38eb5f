import type { JSX } from 'preact';
import { devicesTexts } from '../../texts/devices/index.ts';
import { Icon } from '../shared/icon.tsx';
import { say } from '../shared/preferences.ts';
import { useBellKey } from './bell-key.ts';
import { useDevices } from './devices.ts';
import './tv-bell-key.css';

/** For the TV's own window. A TV page shown inside the console leaves the key to the console. */
export function TvBellKey(): JSX.Element | null {
  const view = useDevices();
  const isUnheard = useBellKey(view);
  if (!isUnheard || !view?.tableCount) return null;
  return (
    <p class="bell-unheard" role="alert">
      <Icon name="bell" /> {say(devicesTexts).unheard}
    </p>
  );
}
