// A goal in the first chapter is met only in a way that the text after it describes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storyboard } from '../../web/lessons/three-bells/steps.ts';

test('bell C has to win by a change of the data, and not of the bells alone', () => {
  const { goal } = storyboard.steps.find(({ id }) => id === 'contest');
  assert.equal(goal.met({ points: [17, 20, 23], means: [17, 26, 20] }, { leaders: 'C' }), false);
  assert.equal(goal.met({ points: [26, 20, 23], means: [17, 20, 24] }, { leaders: 'C' }), true);
});
