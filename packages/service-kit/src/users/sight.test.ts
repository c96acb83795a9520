import { expect, test } from 'vitest';
import { mayMeet, sightOf } from './sight';

const inClass = (id, role = 'member', archived = undefined) => [{ id, kind: 'class', role, archived }];
const user = (id, more = {}) => ({ id, name: id, guest: false, role: 'player', bot: false, ...more });
const pupil = (id, groups, meet = 'class') => user(id, { groups, pupil: { meet } });

const viewers = {
  visitor: null,
  guest: user('guest', { guest: true }),
  member: user('member'),
  teamLeader: user('teamLeader', { groups: [{ id: 't', kind: 'team', role: 'leader' }] }),
  otherLeader: user('otherLeader', { groups: inClass('b', 'leader') }),
  otherPupil: pupil('otherPupil', inClass('b')),
  widePupil: pupil('widePupil', inClass('c'), 'club'),
  classmate: pupil('classmate', inClass('a')),
  leader: user('leader', { groups: inClass('a', 'leader') }),
  moderator: user('moderator', { role: 'moderator' }),
};
const who = (sight, seen) => Object.keys(viewers).filter((name) => sightOf(viewers[name], seen) === sight);

test('a pupil exists for their class, and has a real name for its leaders and staff', () => {
  const ana = pupil('ana', [...inClass('a'), { id: 't', kind: 'team', role: 'member' }]);
  expect(who('name', ana)).toEqual(['classmate']);
  expect(who('real-name', ana)).toEqual(['leader', 'moderator']);
  expect(mayMeet(viewers.moderator, ana)).toBe(false);
});

test('a pupil who meets the club is still nobody to visitors, guests and sheltered pupils', () => {
  expect(who('nothing', pupil('ana', inClass('a'), 'club'))).toEqual(['visitor', 'guest', 'otherPupil']);
});

test('a sheltered pupil sees no outsider', () => {
  expect(who('nothing', user('outsider'))).toEqual(['otherPupil', 'classmate']);
});

test('in an archived class only the leaders still see the pupils', () => {
  const ana = pupil('ana', inClass('a', 'member', true));
  expect(sightOf(user('leader', { groups: inClass('a', 'leader', true) }), ana)).toBe('real-name');
  expect(sightOf(pupil('pau', inClass('a', 'member', true)), ana)).toBe('nothing');
});
