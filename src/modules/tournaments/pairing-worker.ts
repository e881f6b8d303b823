export { draw as default } from '../../domain/tournament/pairing/draw.js';
