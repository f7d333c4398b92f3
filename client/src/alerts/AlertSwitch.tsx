// The setting that turns a player's alerts on or off in this browser, or says why it cannot.
import './alerts.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverInfo } from '../net/api';
import { me } from '../player/me';
import { text } from '../text';
import { Check } from '../ui/Choice';
import { alertsAreOn, lapse, turnOff, turnOn } from './choice';
import { explainFailure, type Failure, obstacle } from './obstacles';

export function AlertSwitch(): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => void serverInfo(), []);
  useEffect(() => setFailure(null), [me.token]);
  const words = text().push;
  const change = async (on: boolean): Promise<void> => {
    if (!on) return turnOff(me.token);
    setBusy(true);
    setFailure(null);
    setFailure(await turnOn());
    setBusy(false);
  };
  const blocked = obstacle();
  const on = alertsAreOn();
  const reason = blocked ?? failure ?? lapse();
  const hint = me.others.length > 0 && me.name ? words.hintFor({ name: me.name }) : words.hint;
  return (
    <fieldset class="alert-switch">
      <legend>{words.legend}</legend>
      <Check
        name={words.name}
        hint={`${hint} ${words.privacy}`}
        checked={on}
        disabled={blocked !== null}
        onChange={change}
      />
      <div aria-live="polite">
        {busy && <p>{words.turningOn}</p>}
        {!busy && !on && reason && <p>{explainFailure(reason)}</p>}
      </div>
    </fieldset>
  );
}
