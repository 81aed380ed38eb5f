import './old-browsers.ts';
import '../shared/base.css';
import '../shared/fonts.css';
import { type JSX, render } from 'preact';
import { shareTheSpeaker } from '../shared/audio.ts';
import { preferences } from '../shared/preferences.ts';
import { Warnings } from '../shared/warnings.tsx';
import { onLaptop } from './on-laptop.ts';
import { TvScreen } from './tv-screen.tsx';
import './page.css';

function TvPage(): JSX.Element {
  return (
    <>
      <TvScreen interactive={onLaptop && preferences.value?.oneDisplay === true} />
      <Warnings />
    </>
  );
}

shareTheSpeaker('tv');
const page = document.getElementById('page');
if (page) render(<TvPage />, page);
