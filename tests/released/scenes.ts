// What an author sets up in 0.1.0 before pressing Share.

/** Besides these, each figure is shared as it opens, and after its first handles have been moved. */
export const SCENES = {
  'cat-probability': ['from=2.65&to=3.05&mu=3.8&sigma=0.7'],
  'cat-likelihood': ['mu=5.5&sigma=0.8&view=map&traced=3.5,6'],
  'three-bells': ['points=9,12,20,31&means=10,18,30&sigma=4.5&selected=3', 'sample=1000&seed=12'],
  coin: ['heads=551&flips=1010&p=0.6&reveal=true&zoom=true', 'heads=3&flips=20&seed=8&p=1/6&coefficient=true'],
  die: ['die=fair&rolls=600&seed=9&p=0.1,0.1,0.2,0.2,0.1,0.3', 'die=wolf', 'counts=4,0,7,1,2,9'],
  'cat-mle': ['mu=2&sigma=0.5&steps=12&rate=0.05'],
  repeat: ['size=12&samples=300&seed=77&unbiased=true'],
  entropy: ['coin=0.9&die=0.01,0.04,0,0.15,0.1,0.7&unit=bits'],
  'cross-entropy': [
    'truth=0.7,0.1,0.2,0&model=0.25,0.25,0.4,0.1&unit=bits',
    'view=draws&draws=500&seed=5&observed=true',
  ],
  regression: [
    'slope=4&intercept=-0.5&noise=laplace&outlier=21',
    'cats=ends',
    'x=2001,2002,2003,2005&y=3,1,4,9&xname=year&yname=sales&line=1,-1999',
  ],
  logistic: [
    'slope=9&midpoint=2.5&weight=3&cats=separable',
    'x=-3,5,7,9,12&y=0,1,0,1,1&xname=hours&yname=passed&line=0.3,-1',
  ],
  'three-models': [
    'label=4&delta=true',
    'a=0,0,0,0,0,0,0,0.5,0.5,0&b=0.3,0,0,0,0,0,0,0.2,0.5,0&c=0,0,0,0,0,0,0,0.9,0,0.1&label=7&model=b&digit=8',
  ],
  softmax: ['logits=1000,-1000,999,0,0,0,0,0,0,12.5&label=2&digit=9&recipe=naive', 'recipe=twice&label=6'],
  digits: [
    'steps=20&seed=4&rate=0.1&digit=17&fast=true',
    'model=softmax&steps=30&view=draw&drawing=22,16,78,15,44,90,-1,35,50,70,50',
  ],
  fit: [
    'preset=horse-kicks&solved=true',
    'preset=rutherford&family=binomial&n=20&p=0.2',
    'preset=newcomb&family=student-t&solved=true&fixed=nu&nu=3&view=qq',
    'preset=faithful&solved=true&zoom=true&across=1&up=3',
    'family=gamma&shape=30&rate=11&view=ranking',
    'data=0,1,2,5&counts=12,7,3,1&name=goals&solved=true',
    'data=1,2,2,3,3,3&family=categorical&shares=0.2,0.3,0.5',
    'data=0.2,0.35,0.9,0.41,0.77&solved=true',
  ],
  practice: ['topic=entropy&seed=31'],
};

/** What else the author asks for, in each figure's last scene. */
export const OPTIONS = {
  lang: 'ko',
  theme: 'dark',
  caption: '동전 & "dice" <b>{{ 100% }}</b> #1.',
  controls: 'drag,reset,share',
};

export const SHEETS = ['sheet=1', 'sheet=482&questions=25', 'topic=coin&sheet=7&questions=4'];
