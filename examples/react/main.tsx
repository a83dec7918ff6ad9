import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Companion } from '../shared/companion.js';
import { ignoreDoubleTaps } from '../shared/taps.js';
import { App } from './app.js';

ignoreDoubleTaps();
const root = document.getElementById('app');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App companion={new Companion('battlechart-companion')} />
    </StrictMode>,
  );
}
