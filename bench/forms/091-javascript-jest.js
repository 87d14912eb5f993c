const solution = require('./60059');

test('lock and key', () => {
  expect(solution([[0, 1, 0], [0, 0, 0], [1, 1, 0]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]])).toBe(true);
});
