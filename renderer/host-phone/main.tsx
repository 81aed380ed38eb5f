import '../shared/base.css';
import { render } from 'preact';
import { HostPhone } from './host-phone.tsx';

render(<HostPhone />, document.body);
