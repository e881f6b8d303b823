import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';
import { direction, language } from './platform/language.js';
import { followTheme } from './platform/preferences.js';
import { actAsApp } from './push/installed-app.js';

Object.assign(document.documentElement, { lang: language, dir: direction });
followTheme();
actAsApp();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
