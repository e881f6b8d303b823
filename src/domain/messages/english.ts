import { catalogue } from './catalogues/en/index.js';
import { Renderer } from './renderer.js';
import { speakErrorsIn } from './spoken-error.js';

/** For whoever has asked for no language: the libraries, the command line and the log. */
export const ENGLISH = new Renderer('en', catalogue);

speakErrorsIn(ENGLISH);
