export { default as text } from './alice.txt';
