// A fixed copy of the lessons' Korean sentences. The steps are shuffled, so that the held-out tenth is like the rest.
export { default as text } from './korean.txt';
