import '../shared/base.css';
import './system-fonts.css';
import { render } from 'preact';
import { TablePage } from './table-page.tsx';

render(<TablePage />, document.body);
