import '../shared/base.css';
import { render } from 'preact';
import { TablePage } from './table-page.tsx';

render(<TablePage />, document.body);
