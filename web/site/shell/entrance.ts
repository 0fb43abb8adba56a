// Runs in the head of the top index.html, which is the English cover. A link to a lesson, or a Korean reader, is sent on.
import { destinationOf } from './addresses.ts';
import { preferredLanguage } from './preferences.ts';

function sendOn(): void {
  const [{ page, anchor }, language] = [destinationOf(location.hash), preferredLanguage()];
  if (page !== 'index' || language !== 'en') location.replace(`${language}/${page}.html${anchor && `#${anchor}`}`);
}

sendOn();
addEventListener('hashchange', sendOn);
